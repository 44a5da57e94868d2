package brainyard.web.guess;

import brainyard.guess.GuessView;
import brainyard.guess.progress.Best;
import brainyard.guess.progress.Ladder;
import brainyard.guess.progress.Level;
import brainyard.table.TableView;
import brainyard.web.game.TablePage;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the end of a game says.
 *
 * @param training whether it leads on to the next training game
 */
public record GuessEnding(String headline, String remark, boolean cheer, boolean training) {
    public static GuessEnding of(TablePage<GuessView> page) {
        TableView<GuessView> table = page.table();
        String cards = page.crowded()
                ? "Here is where everyone came, and where every card sat."
                : "Here is where every card sat.";
        boolean won = !table.winners().isEmpty();
        if (!table.alone()) {
            return new GuessEnding(page.announcement().toString(), cards, won, false);
        }
        String code = table.code().text();
        int score = table.state().scores().get(0);
        OptionalInt best = Best.before(page.history(), code);
        Optional<Level> level = GuessWords.level(table.state()).filter(played -> table.seated());
        String remark = level.map(played -> ProgressWords.step(played, Ladder.after(page.history(), code)))
                .orElse(won && table.seated() ? GuessWords.againstBest(score, best) : cards);
        return new GuessEnding(
                table.name(0) + (won ? " scored " + GuessWords.score(score) : " gave up"),
                remark,
                won && score > best.orElse(0),
                level.isPresent());
    }
}
