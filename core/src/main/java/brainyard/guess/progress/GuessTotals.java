package brainyard.guess.progress;

import brainyard.game.InJson;
import brainyard.guess.GuessResult;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import java.util.List;

/**
 * A player's Guess What? in figures, over everything that they have played.
 *
 * @param games those in which the player made every try; the tries of other games are counted all the same
 * @param level the next training game's
 */
@InJson
public record GuessTotals(int games, int right, int wrong, List<Tally> byPosition, List<Tally> byPile, int level) {
    public static GuessTotals of(History history) {
        List<PlayedGame<GuessResult>> games = history.of(GuessResult.class);
        Heat heat = Heat.of(games);
        Tally all = Tally.sum(heat.byPile());
        return new GuessTotals(
                (int) games.stream().filter(game -> game.result().complete()).count(),
                all.right(),
                all.wrong(),
                heat.byPosition(),
                heat.byPile(),
                Ladder.next(history).number());
    }
}
