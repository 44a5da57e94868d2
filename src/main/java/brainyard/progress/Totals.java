package brainyard.progress;

import brainyard.guess.GuessResult;
import brainyard.river.RiverResult;
import java.util.List;

/** A player's progress in figures, over everything that they have played. */
public record Totals(Guess guess, River river) {
    /**
     * Guess What?
     *
     * @param games those in which the player made every try; the tries of other games are counted all the same
     * @param level the next training game's
     */
    public record Guess(int games, int right, int wrong, List<Tally> byPosition, List<Tally> byPile, int level) {}

    public record River(int games, int solved) {}

    public static Totals of(History history) {
        List<PlayedGame<GuessResult>> guess = history.guess();
        List<PlayedGame<RiverResult>> river = history.river();
        Heat heat = Heat.of(guess);
        Tally all = Tally.sum(heat.byPile());
        return new Totals(
                new Guess(
                        (int) guess.stream()
                                .filter(game -> game.result().complete())
                                .count(),
                        all.right(),
                        all.wrong(),
                        heat.byPosition(),
                        heat.byPile(),
                        Ladder.next(history).number()),
                new River(river.size(), (int)
                        river.stream().filter(game -> game.result().solved()).count()));
    }
}
