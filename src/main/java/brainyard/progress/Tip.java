package brainyard.progress;

import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.guess.Place;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One piece of advice, and the figures that it follows from.
 *
 * @param suggestsPlaces whether the farm walk would help with it
 */
public record Tip(String finding, String advice, boolean suggestsPlaces) {
    public static final int FEWEST_TRIES = 30;
    private static final int GAMES = 20;
    /** A pattern must stand well clear of chance: random guesses name a neighbour in about 4% of misses. */
    private static final int FEWEST_MISSES_OF_A_KIND = 5;

    private static final int LEAST_PERCENT_OF_MISSES = 30;
    private static final int FEWEST_TRIES_AT_A_PLACE = 12;
    private static final int LEAST_GAP_IN_POINTS = 30;
    private static final int MASTERED_PERCENT = 90;

    /**
     * Looks only at recent games as hard as the latest, since an easy game would flatter its few positions. Until
     * those hold enough tries, as after each step up the ladder, it looks only for a common kind of miss, in recent games
     * of any difficulty.
     */
    static Optional<Tip> of(List<Played<GuessResult>> games, List<Played<GuessResult>> all) {
        if (games.isEmpty()) {
            return Optional.empty();
        }
        Difficulty latest = games.get(games.size() - 1).result().difficulty();
        List<Played<GuessResult>> alike = History.latest(
                games.stream()
                        .filter(game -> game.result().difficulty().equals(latest))
                        .toList(),
                GAMES);
        Heat heat = Heat.of(alike);
        Tally total = Tally.sum(heat.byPile());
        if (total.tries() < FEWEST_TRIES) {
            List<Played<GuessResult>> recent = History.latest(games, GAMES);
            int tries = recent.stream()
                    .mapToInt(game -> game.result().tries().size())
                    .sum();
            return tries < FEWEST_TRIES ? Optional.empty() : commonMiss("Lately", Miss.count(recent, all));
        }
        return commonMiss("At this difficulty", Miss.count(alike, all))
                .or(() -> weakest(heat.byPile(), 1, total)
                        .map(weak -> weak.tip(
                                "Pile " + Place.letter(weak.index()) + " is",
                                "Study that pile first, and once more at the end.")))
                .or(() -> weakest(heat.byPosition(), 2, total)
                        .map(weak -> weak.tip(
                                "Positions %d and %d are".formatted(weak.index() + 1, weak.index() + 2),
                                "Give those two the silliest pictures in your story.")))
                .or(() -> Optional.of(overall(total, latest)));
    }

    private static Optional<Tip> commonMiss(String where, Map<Miss, Integer> counts) {
        int misses = counts.values().stream().mapToInt(count -> count).sum();
        return counts.entrySet().stream()
                .filter(kind -> kind.getValue() >= FEWEST_MISSES_OF_A_KIND)
                .filter(kind -> 100 * kind.getValue() >= LEAST_PERCENT_OF_MISSES * misses)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .flatMap(kind ->
                        against(kind.getKey(), where + ", " + kind.getValue() + " of " + misses + " misses").stream())
                .findFirst();
    }

    private static Optional<Tip> against(Miss kind, String share) {
        return switch (kind) {
            case NEIGHBOUR ->
                Optional.of(new Tip(
                        share + " were the card next door.",
                        "Tie each card to its own place, so that you need not count along.",
                        true));
            case OTHER_PILE ->
                Optional.of(new Tip(
                        share + " came from another pile.",
                        "Give each pile its own weather: sun for A, rain for B, snow for C.",
                        false));
            case PREVIOUS_GAME ->
                Optional.of(new Tip(
                        share + " were cards from the game before.",
                        "Take a short break between games, and start a brand new story.",
                        false));
            case WRONG_SUIT ->
                Optional.of(new Tip(
                        share + " had the right rank but the wrong suit.",
                        "Put the suit in the picture: hearts hug, spades dig, clubs bash, diamonds sparkle.",
                        false));
            case OTHER -> Optional.empty();
        };
    }

    private record Weak(int index, Tally there, Tally elsewhere) {
        int gap() {
            return elsewhere.percent() - there.percent();
        }

        Tip tip(String subject, String advice) {
            return new Tip(
                    "%s right %d%% of the time, and the rest %d%%."
                            .formatted(subject, there.percent(), elsewhere.percent()),
                    advice,
                    false);
        }
    }

    /** The run of this many tallies that is furthest below the rest, if it is far enough to mean something. */
    private static Optional<Weak> weakest(List<Tally> tallies, int run, Tally total) {
        return IntStream.rangeClosed(0, tallies.size() - run)
                .filter(index -> tallies.get(index + run - 1).tries() > 0)
                .mapToObj(index -> {
                    Tally there = Tally.sum(tallies.subList(index, index + run));
                    return new Weak(
                            index, there, new Tally(total.right() - there.right(), total.wrong() - there.wrong()));
                })
                .filter(weak -> weak.there().tries() >= FEWEST_TRIES_AT_A_PLACE && weak.gap() >= LEAST_GAP_IN_POINTS)
                .max(Comparator.comparingInt(Weak::gap));
    }

    private static Tip overall(Tally total, Difficulty difficulty) {
        String finding = "You get " + total.percent() + "% right at this difficulty";
        String harder =
                difficulty.settings().equals(Ladder.level(Ladder.LEVELS.size()).settings())
                        ? "That is the top level. See how little study you can do it with."
                        : "You are ready for something harder.";
        return total.percent() >= MASTERED_PERCENT
                ? new Tip(finding + ".", harder, false)
                : new Tip(
                        finding + ", and your misses follow no pattern.",
                        "Try leaving each card at a place on the farm walk.",
                        true);
    }
}
