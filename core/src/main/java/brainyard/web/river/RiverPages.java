package brainyard.web.river;

import brainyard.player.SheetRows;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.river.Puzzle;
import brainyard.river.RecentSearches;
import brainyard.river.RiverGame;
import brainyard.river.RiverResult;
import brainyard.river.RiverView;
import brainyard.river.progress.RiverReport;
import brainyard.river.progress.RiverTotals;
import brainyard.river.shelf.BuiltInPuzzles;
import brainyard.river.upgrade.FirstFormat;
import brainyard.text.Message;
import brainyard.text.RiverText;
import brainyard.web.game.GamePages;
import brainyard.web.game.PlayerProgress;
import brainyard.web.game.SetupForm;
import brainyard.web.game.TablePage;
import com.google.gson.JsonObject;
import gg.jte.generated.precompiled.river.JtecoverGenerated;
import gg.jte.generated.precompiled.river.JteinstructionsGenerated;
import gg.jte.generated.precompiled.river.JteoptionsGenerated;
import gg.jte.generated.precompiled.river.JteprogressGenerated;
import gg.jte.generated.precompiled.river.JtepropsGenerated;
import gg.jte.generated.precompiled.river.JterecapGenerated;
import gg.jte.generated.precompiled.river.JtescreenGenerated;
import gg.jte.generated.precompiled.river.JtesummaryGenerated;
import gg.jte.html.HtmlContent;
import java.util.List;
import java.util.Map;

/** River Crossing, as visitors meet it. */
public final class RiverPages implements GamePages<RiverView, RiverResult> {
    private final RiverGame game;

    public RiverPages(RecentSearches searches) {
        game = new RiverGame(searches, BuiltInPuzzles::recognise);
    }

    @Override
    public RiverGame game() {
        return game;
    }

    @Override
    public Class<RiverView> viewType() {
        return RiverView.class;
    }

    @Override
    public SheetRows<RiverResult> sheetRows() {
        return new RiverRows();
    }

    @Override
    public Message title() {
        return RiverText.name();
    }

    @Override
    public Message tagline() {
        return RiverText.tagline();
    }

    @Override
    public int usualSeats() {
        return 2;
    }

    /** Stars and streaks go by a table's source, so only the puzzle pages, which also choose the puzzle, may set it. */
    @Override
    public List<String> privateOptions() {
        return List.of("source");
    }

    @Override
    public HtmlContent cover() {
        return html -> JtecoverGenerated.render(html, null);
    }

    @Override
    public HtmlContent help() {
        return html -> JteinstructionsGenerated.render(html, null, title(), Puzzle.CLASSIC);
    }

    @Override
    public HtmlContent options(SetupForm form) {
        return html -> JteoptionsGenerated.render(html, null, form);
    }

    @Override
    public HtmlContent screen(TablePage<RiverView> page) {
        return html -> JtescreenGenerated.render(html, null, page);
    }

    @Override
    public HtmlContent props(TablePage<RiverView> page) {
        return html -> JtepropsGenerated.render(html, null, page);
    }

    @Override
    public HtmlContent summary(RiverResult result) {
        return html -> JtesummaryGenerated.render(html, null, result);
    }

    @Override
    public HtmlContent recap(PlayedGame<RiverResult> played) {
        return html -> JterecapGenerated.render(html, null, played);
    }

    @Override
    public Map<Panel, HtmlContent> progress(PlayerProgress page) {
        RiverReport report = RiverReport.of(page.history());
        return Map.of(Panel.BELOW_DECKS, html -> JteprogressGenerated.render(html, null, page.subject(), report));
    }

    @Override
    public JsonObject upgradeFirstFormat(JsonObject result) {
        return FirstFormat.upgrade(result);
    }

    @Override
    public RiverTotals totals(History history) {
        return RiverTotals.of(history);
    }
}
