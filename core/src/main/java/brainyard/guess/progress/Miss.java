package brainyard.guess.progress;

import static java.util.stream.Collectors.toSet;

import brainyard.cards.Pile;
import brainyard.guess.GuessResult;
import brainyard.guess.Try;
import brainyard.progress.PlayedGame;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Why a try went wrong. A miss that fits several kinds is the first of them. */
public enum Miss {
    /** The card one position before or after. */
    NEIGHBOUR,
    /** The card at the same position of another pile. */
    OTHER_PILE,
    /** The card that was in that very place in the game before. */
    PREVIOUS_GAME,
    WRONG_SUIT,
    OTHER;

    /**
     * Counts the misses in these games. One that is not over is left out: sorting its misses would tell the player
     * about cards that are still face down.
     *
     * @param all the player's games, among which the one before each is found
     */
    static Map<Miss, Integer> count(List<PlayedGame<GuessResult>> games, List<PlayedGame<GuessResult>> all) {
        Set<String> wanted = games.stream().map(PlayedGame::code).collect(toSet());
        Map<Miss, Integer> counts = new EnumMap<>(Miss.class);
        List<Pile> previous = List.of();
        for (PlayedGame<GuessResult> game : all) {
            List<Pile> piles = game.result().piles();
            if (!piles.isEmpty() && wanted.contains(game.code())) {
                for (Try made : game.result().tries()) {
                    if (!made.right()) {
                        counts.merge(of(made, piles, previous), 1, Integer::sum);
                    }
                }
            }
            previous = piles;
        }
        return counts;
    }

    static Miss of(Try missed, List<Pile> piles, List<Pile> previousPiles) {
        Pile own = piles.get(missed.pile());
        if (named(missed, own, -1) || named(missed, own, 1)) {
            return NEIGHBOUR;
        }
        if (piles.stream().anyMatch(pile -> named(missed, pile, 0))) {
            return OTHER_PILE;
        }
        if (missed.pile() < previousPiles.size() && named(missed, previousPiles.get(missed.pile()), 0)) {
            return PREVIOUS_GAME;
        }
        return missed.guess().rank() == missed.card().rank() ? WRONG_SUIT : OTHER;
    }

    private static boolean named(Try missed, Pile pile, int positionsAway) {
        return pile.at(missed.position() + positionsAway)
                .filter(missed.guess()::names)
                .isPresent();
    }
}
