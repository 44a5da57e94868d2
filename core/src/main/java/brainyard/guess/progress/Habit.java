package brainyard.guess.progress;

import brainyard.cards.Card;
import brainyard.cards.Rank;
import brainyard.cards.Suit;
import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.guess.Settings;
import brainyard.progress.PlayedGame;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A kind of miss that a player makes more often than guessing would: so many times, out of all their misses. */
record Habit(Miss kind, int times, int misses, double luck) implements Suspect {
    private static final List<Miss> KINDS =
            List.of(Miss.NEIGHBOUR, Miss.OTHER_PILE, Miss.PREVIOUS_GAME, Miss.WRONG_SUIT);
    private static final int FEWEST_TIMES = 5;

    /**
     * The kind that chance explains least, if these games have a miss of any.
     *
     * @param all as for {@link Miss#count}
     */
    static Optional<Habit> in(List<PlayedGame<GuessResult>> games, List<PlayedGame<GuessResult>> all) {
        Map<Miss, Integer> counts = Miss.count(games, all);
        int misses = counts.values().stream().mapToInt(count -> count).sum();
        Luck luck = new Luck(misses);
        return KINDS.stream()
                .filter(counts::containsKey)
                .map(kind -> {
                    int times = counts.getOrDefault(kind, 0);
                    double chance = expected(kind, games) / misses;
                    return new Habit(kind, times, misses, KINDS.size() * luck.ofAtLeast(times, misses, chance));
                })
                .min(Comparator.comparingDouble(Habit::luck));
    }

    @Override
    public boolean proven() {
        return times >= FEWEST_TIMES && Suspect.super.proven();
    }

    private static double expected(Miss kind, List<PlayedGame<GuessResult>> games) {
        return games.stream()
                .map(PlayedGame::result)
                .filter(result -> !result.piles().isEmpty())
                .mapToDouble(result -> Tally.of(result).wrong() * chance(kind, result.difficulty()))
                .sum();
    }

    /**
     * How often a wrong guess is of this kind by accident. The guesser may well know which cards are on the table, and
     * of four cards, most are next door.
     */
    private static double chance(Miss kind, Difficulty difficulty) {
        Settings settings = difficulty.settings();
        double wrongAnswers = (difficulty.rankOnly() ? Rank.values().length : Card.DECK.size()) - 1;
        // A rank alone names a card whenever any card of that rank was meant.
        double namesakes =
                difficulty.rankOnly() ? (Suit.values().length - 1.0) * settings.cards() / Card.DECK.size() : 0;
        double oneOnTheTable = (1 + namesakes) / (settings.cards() - 1);
        return switch (kind) {
            case NEIGHBOUR -> 2 * oneOnTheTable;
            case OTHER_PILE -> (settings.piles() - 1) * oneOnTheTable;
            case PREVIOUS_GAME -> 1 / wrongAnswers;
            case WRONG_SUIT -> (Suit.values().length - 1) / wrongAnswers;
            case OTHER -> 1;
        };
    }
}
