package brainyard.guess.progress;

import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.guess.Place;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One piece of advice, and the figures that it follows from.
 *
 * @param suggestsPlaces whether the farm walk would help with it
 */
public record Tip(String finding, String advice, boolean suggestsPlaces) {
    public static final int FEWEST_TRIES = 30;
    private static final int GAMES = 20;
    /** With fewer tries at some position, or fewer misses, a pattern could be there and not show yet. */
    private static final int TRIES_TO_CLEAR_A_POSITION = 12;

    private static final int MISSES_TO_RULE_OUT_A_PATTERN = 20;
    private static final int MASTERED_PERCENT = 90;

    /**
     * Looks only at recent games as hard as the latest, since an easy game would flatter its few positions. Until
     * those hold enough tries, as after each step up the ladder, it looks only for a common kind of miss, in recent games
     * of any difficulty.
     */
    static Optional<Tip> of(List<PlayedGame<GuessResult>> games, List<PlayedGame<GuessResult>> all) {
        if (games.isEmpty()) {
            return Optional.empty();
        }
        Difficulty latest = games.get(games.size() - 1).result().difficulty();
        List<PlayedGame<GuessResult>> alike = History.latest(
                games.stream()
                        .filter(game -> game.result().difficulty().equals(latest))
                        .toList(),
                GAMES);
        if (tries(alike) >= FEWEST_TRIES) {
            return Optional.of(at(latest, Heat.of(alike), Habit.in(alike, all)));
        }
        List<PlayedGame<GuessResult>> recent = History.latest(games, GAMES);
        return tries(recent) < FEWEST_TRIES
                ? Optional.empty()
                : Habit.in(recent, all).filter(Habit::proven).flatMap(habit -> against(habit, "Lately"));
    }

    private static int tries(List<PlayedGame<GuessResult>> games) {
        return games.stream().mapToInt(game -> game.result().tries().size()).sum();
    }

    /** Names every pattern that is proven, and advises on the first. */
    private static Tip at(Difficulty difficulty, Heat heat, Optional<Habit> habit) {
        Optional<Weakness> piles = Weakness.among(heat.byPile());
        Optional<Weakness> positions = Weakness.among(heat.byPosition());
        boolean allCleared =
                Stream.of(habit, piles, positions).flatMap(Optional::stream).allMatch(Suspect::cleared);
        return Stream.of(
                        habit.filter(Habit::proven).flatMap(proven -> against(proven, "At this difficulty")),
                        piles.filter(Weakness::proven).map(Tip::onPiles),
                        positions.filter(Weakness::proven).map(Tip::onPositions))
                .flatMap(Optional::stream)
                .reduce((first, next) ->
                        new Tip(first.finding + " " + next.finding, first.advice, first.suggestsPlaces))
                .orElseGet(() ->
                        overall(difficulty, Tally.sum(heat.byPile()), allCleared && enoughToTell(heat, difficulty)));
    }

    private static boolean enoughToTell(Heat heat, Difficulty difficulty) {
        return Tally.sum(heat.byPile()).wrong() >= MISSES_TO_RULE_OUT_A_PATTERN
                && heat.byPosition().stream()
                        .limit(difficulty.settings().positions())
                        .allMatch(position -> position.tries() >= TRIES_TO_CLEAR_A_POSITION);
    }

    private static Optional<Tip> against(Habit habit, String where) {
        String share = where + ", " + habit.times() + " of " + habit.misses() + " misses";
        return switch (habit.kind()) {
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

    private static Tip onPiles(Weakness weak) {
        List<String> letters = weak.indexes().stream().map(Place::letter).toList();
        return new Tip(
                finding(weak, "Pile", letters),
                "Study %s first, and once more at the end.".formatted(letters.size() == 1 ? "that pile" : "those"),
                false);
    }

    private static Tip onPositions(Weakness weak) {
        return new Tip(
                finding(
                        weak,
                        "Position",
                        runs(weak.indexes().stream().map(index -> index + 1).toList())),
                weak.indexes().size() == 1
                        ? "Give that one the silliest picture in your story."
                        : "Give those the silliest pictures in your story.",
                false);
    }

    private static String finding(Weakness weak, String noun, List<String> names) {
        String subject = weak.indexes().size() == 1
                ? noun + " " + names.get(0) + " is"
                : noun + "s " + Words.list(names, "and") + " are";
        return "%s right %d%% of the time, and the rest %d%%."
                .formatted(subject, weak.there().percent(), weak.elsewhere().percent());
    }

    /** Ascending numbers, with three or more running written as one: "3", "4", "11 to 13". */
    private static List<String> runs(List<Integer> numbers) {
        List<String> runs = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= numbers.size(); next++) {
            if (next == numbers.size() || numbers.get(next) > numbers.get(next - 1) + 1) {
                List<String> run = numbers.subList(first, next).stream()
                        .map(String::valueOf)
                        .toList();
                runs.addAll(run.size() < 3 ? run : List.of(run.get(0) + " to " + run.get(run.size() - 1)));
                first = next;
            }
        }
        return runs;
    }

    private static Tip overall(Difficulty difficulty, Tally total, boolean patternRuledOut) {
        String finding = "You get " + total.percent() + "% right at this difficulty"
                + (total.wrong() == 0
                        ? "."
                        : patternRuledOut
                                ? ", and your misses follow no pattern."
                                : ". It is too early to say whether your misses follow a pattern.");
        if (total.percent() < MASTERED_PERCENT) {
            return new Tip(finding, "Try leaving each card at a place on the farm walk.", true);
        }
        boolean top =
                difficulty.settings().equals(Ladder.level(Ladder.LEVELS.size()).settings());
        return new Tip(
                finding,
                top
                        ? "That is the top level. See how little study you can do it with."
                        : "You are ready for something harder.",
                false);
    }
}
