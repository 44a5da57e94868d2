package brainyard.web.guess;

import brainyard.guess.GuessGame;
import brainyard.guess.GuessResult;
import brainyard.guess.GuessView;
import brainyard.guess.progress.GuessTotals;
import brainyard.guess.progress.Pace;
import brainyard.player.SheetRows;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.text.GuessText;
import brainyard.text.Message;
import brainyard.web.game.GamePages;
import brainyard.web.game.PlayerProgress;
import brainyard.web.game.SetupForm;
import brainyard.web.game.TablePage;
import gg.jte.generated.precompiled.guess.JtecoverGenerated;
import gg.jte.generated.precompiled.guess.JtehelpGenerated;
import gg.jte.generated.precompiled.guess.JtejoiningGenerated;
import gg.jte.generated.precompiled.guess.JteoptionsGenerated;
import gg.jte.generated.precompiled.guess.JtepropsGenerated;
import gg.jte.generated.precompiled.guess.JterecapGenerated;
import gg.jte.generated.precompiled.guess.JtescreenGenerated;
import gg.jte.generated.precompiled.guess.JtesummaryGenerated;
import gg.jte.generated.precompiled.guess.progress.JtecoachGenerated;
import gg.jte.generated.precompiled.guess.progress.JtefilterGenerated;
import gg.jte.generated.precompiled.guess.progress.JtepanelsGenerated;
import gg.jte.html.HtmlContent;
import java.util.List;
import java.util.Map;

/** Guess What?, as visitors meet it. */
public final class GuessPages implements GamePages<GuessView, GuessResult> {
    private final GuessGame game = new GuessGame();

    @Override
    public GuessGame game() {
        return game;
    }

    @Override
    public Class<GuessView> viewType() {
        return GuessView.class;
    }

    @Override
    public SheetRows<GuessResult> sheetRows() {
        return new GuessRows();
    }

    @Override
    public Message title() {
        return GuessText.title();
    }

    @Override
    public Message tagline() {
        return GuessText.tagline();
    }

    @Override
    public int usualSeats() {
        return 1;
    }

    @Override
    public HtmlContent cover() {
        return html -> JtecoverGenerated.render(html, null);
    }

    @Override
    public HtmlContent help() {
        return html -> JtehelpGenerated.render(html, null);
    }

    @Override
    public HtmlContent options(SetupForm form) {
        return html -> JteoptionsGenerated.render(html, null, form);
    }

    @Override
    public HtmlContent joining() {
        return html -> JtejoiningGenerated.render(html, null);
    }

    @Override
    public HtmlContent screen(TablePage<GuessView> page) {
        return html -> JtescreenGenerated.render(html, null, page);
    }

    @Override
    public HtmlContent props(TablePage<GuessView> page) {
        return html -> JtepropsGenerated.render(html, null);
    }

    @Override
    public HtmlContent summary(GuessResult result) {
        return html -> JtesummaryGenerated.render(html, null, result);
    }

    @Override
    public HtmlContent recap(PlayedGame<GuessResult> played) {
        return html -> JterecapGenerated.render(html, null, played, Pace.of(List.of(played)));
    }

    @Override
    public Map<Panel, HtmlContent> progress(PlayerProgress page) {
        GuessProgress progress = GuessProgress.of(page);
        return Map.of(
                Panel.NOTICE, html -> JtefilterGenerated.render(html, null, progress),
                Panel.ABOVE_DECKS, html -> JtepanelsGenerated.render(html, null, progress),
                Panel.SIDE, html -> JtecoachGenerated.render(html, null, progress));
    }

    @Override
    public GuessTotals totals(History history) {
        return GuessTotals.of(history);
    }
}
