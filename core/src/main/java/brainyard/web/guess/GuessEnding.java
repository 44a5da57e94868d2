package brainyard.web.guess;

import brainyard.guess.GuessView;
import brainyard.guess.progress.Best;
import brainyard.guess.progress.Ladder;
import brainyard.guess.progress.Level;
import brainyard.table.TableView;
import brainyard.text.GuessText;
import brainyard.text.Message;
import brainyard.web.game.TablePage;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the end of a game says.
 *
 * @param training whether it leads on to the next training game
 */
public record GuessEnding(Message headline, Message remark, boolean cheer, boolean training) {
    public static GuessEnding of(TablePage<GuessView> page) {
        TableView<GuessView> table = page.table();
        Message cards = page.crowded() ? GuessText.endingPlacesAndCards() : GuessText.endingCards();
        boolean won = !table.winners().isEmpty();
        if (!table.alone()) {
            return new GuessEnding(page.announcement(), cards, won, false);
        }
        String code = table.code().text();
        int score = table.state().scores().get(0);
        OptionalInt best = Best.before(page.history(), code);
        Optional<Level> level = GuessWords.level(table.state()).filter(played -> table.seated());
        Message remark = level.map(played -> ProgressWords.step(played, Ladder.after(page.history(), code)))
                .orElse(won && table.seated() ? ProgressWords.againstBest(score, best) : cards);
        return new GuessEnding(
                won
                        ? GuessText.endingScored(table.name(0), GuessWords.score(score))
                        : GuessText.endingGaveUp(table.name(0)),
                remark,
                won && score > best.orElse(0),
                level.isPresent());
    }
}
