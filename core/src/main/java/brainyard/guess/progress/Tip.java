package brainyard.guess.progress;

import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.text.CoachText;
import brainyard.text.GuessText;
import brainyard.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One piece of advice, and the figures that it follows from.
 *
 * @param suggestsPlaces whether the farm walk would help with it
 */
public record Tip(Message finding, Message advice, boolean suggestsPlaces) {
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
                : Habit.in(recent, all).filter(Habit::proven).flatMap(habit -> against(habit, true));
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
                        habit.filter(Habit::proven).flatMap(proven -> against(proven, false)),
                        piles.filter(Weakness::proven).map(Tip::onPiles),
                        positions.filter(Weakness::proven).map(Tip::onPositions))
                .flatMap(Optional::stream)
                .reduce((first, next) -> new Tip(
                        Message.sentences(List.of(first.finding, next.finding)), first.advice, first.suggestsPlaces))
                .orElseGet(() ->
                        overall(difficulty, Tally.sum(heat.byPile()), allCleared && enoughToTell(heat, difficulty)));
    }

    private static boolean enoughToTell(Heat heat, Difficulty difficulty) {
        return Tally.sum(heat.byPile()).wrong() >= MISSES_TO_RULE_OUT_A_PATTERN
                && heat.byPosition().stream()
                        .limit(difficulty.settings().positions())
                        .allMatch(position -> position.tries() >= TRIES_TO_CLEAR_A_POSITION);
    }

    /** @param lately whether the habit was found in games of any difficulty */
    private static Optional<Tip> against(Habit habit, boolean lately) {
        int times = habit.times();
        int misses = habit.misses();
        return switch (habit.kind()) {
            case NEIGHBOUR ->
                Optional.of(
                        new Tip(CoachText.findingNeighbour(lately, misses, times), CoachText.adviceNeighbour(), true));
            case OTHER_PILE ->
                Optional.of(
                        new Tip(CoachText.findingOtherPile(lately, misses, times), CoachText.adviceOtherPile(), false));
            case PREVIOUS_GAME ->
                Optional.of(new Tip(
                        CoachText.findingPreviousGame(lately, misses, times), CoachText.advicePreviousGame(), false));
            case WRONG_SUIT ->
                Optional.of(
                        new Tip(CoachText.findingWrongSuit(lately, misses, times), CoachText.adviceWrongSuit(), false));
            case OTHER -> Optional.empty();
        };
    }

    private static Tip onPiles(Weakness weak) {
        int count = weak.indexes().size();
        Message letters =
                Message.allOf(weak.indexes().stream().map(GuessText::pileLetter).toList());
        return new Tip(
                CoachText.findingPiles(
                        count, weak.elsewhere().percent(), letters, weak.there().percent()),
                CoachText.advicePiles(count),
                false);
    }

    private static Tip onPositions(Weakness weak) {
        int count = weak.indexes().size();
        Message positions =
                inRuns(weak.indexes().stream().map(index -> index + 1).toList());
        return new Tip(
                CoachText.findingPositions(
                        count,
                        weak.elsewhere().percent(),
                        positions,
                        weak.there().percent()),
                CoachText.advicePositions(count),
                false);
    }

    /** Ascending numbers, with three or more running written as one: "3, 4 and 11 to 13". */
    private static Message inRuns(List<Integer> numbers) {
        List<Object> runs = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= numbers.size(); next++) {
            if (next == numbers.size() || numbers.get(next) > numbers.get(next - 1) + 1) {
                List<Integer> run = numbers.subList(first, next);
                runs.addAll(run.size() < 3 ? run : List.of(CoachText.run(run.get(0), run.get(run.size() - 1))));
                first = next;
            }
        }
        return Message.allOf(runs);
    }

    private static Tip overall(Difficulty difficulty, Tally total, boolean patternRuledOut) {
        int percent = total.percent();
        Message finding = total.wrong() == 0
                ? CoachText.findingNoMisses(percent)
                : patternRuledOut ? CoachText.findingNoPattern(percent) : CoachText.findingTooEarly(percent);
        if (percent < MASTERED_PERCENT) {
            return new Tip(finding, CoachText.adviceFarmWalk(), true);
        }
        boolean top =
                difficulty.settings().equals(Ladder.level(Ladder.LEVELS.size()).settings());
        return new Tip(finding, top ? CoachText.adviceTopLevel() : CoachText.adviceHarder(), false);
    }
}
