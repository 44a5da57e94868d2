package brainyard.guess.progress;

import brainyard.game.Refusal;
import brainyard.guess.Cut;
import brainyard.guess.GuessResult;
import brainyard.guess.Settings;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.text.FieldText;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Chooses the next training game. It starts from the level last trained at, so a player's own choice always holds. */
public final class Ladder {
    public static final int GOOD_PERCENT = 80;
    public static final int POOR_PERCENT = 50;
    private static final int GOOD_GAMES_RUNNING = 2;
    private static final int POOR_GAMES = 3;

    private static final List<Settings> RUNGS = List.of(
            untimed(1, 4),
            untimed(1, 5),
            untimed(1, 6),
            untimed(1, 8),
            untimed(1, 10),
            untimed(1, 13),
            timed(1, 120),
            untimed(2, 8),
            untimed(2, 10),
            untimed(2, 13),
            timed(2, 240),
            untimed(3, 11),
            untimed(3, 13),
            timed(3, 300),
            timed(3, 150));

    public static final List<Level> LEVELS = IntStream.range(0, RUNGS.size())
            .mapToObj(rung -> new Level(rung + 1, RUNGS.get(rung)))
            .toList();

    private Ladder() {}

    private static Settings untimed(int piles, int positions) {
        return new Settings(piles, positions, Cut.FAIR, Optional.empty());
    }

    private static Settings timed(int piles, int seconds) {
        return new Settings(piles, Settings.MOST_POSITIONS, Cut.FAIR, Optional.of(seconds));
    }

    public static Level level(int number) {
        Refusal.requireRange(FieldText.trainingLevel(), number, 1, LEVELS.size());
        return LEVELS.get(number - 1);
    }

    public static Optional<Level> levelOf(Settings settings) {
        return LEVELS.stream()
                .filter(level -> level.settings().equals(settings))
                .findFirst();
    }

    public static Level next(History history) {
        return LEVELS.get(climb(history).rung);
    }

    /** The level that this game led to. Empty if the game left the ladder alone. */
    public static Optional<Level> after(History history, String code) {
        Climb climb = climb(history.before(code));
        boolean counts = history.of(GuessResult.class).stream()
                .filter(game -> game.code().equals(code))
                .anyMatch(game -> climb.counts(game.result()));
        return counts ? Optional.of(next(history.upTo(code))) : Optional.empty();
    }

    private static Climb climb(History history) {
        Climb climb = new Climb();
        for (PlayedGame<GuessResult> game : history.of(GuessResult.class)) {
            if (climb.counts(game.result())) {
                climb.take(game.result());
            }
        }
        return climb;
    }

    /** Up after a perfect game or two good ones running. Down after three poor ones since coming to the level. */
    private static final class Climb {
        int rung;
        int good;
        int poor;

        /** The ladder suggests a lower level only to a device that does not know of the player's progress yet. */
        boolean counts(GuessResult result) {
            int lowest = result.suggested().orElse(false) ? rung : 0;
            return result.training() && result.complete() && rungOf(result) >= lowest;
        }

        void take(GuessResult result) {
            int played = rungOf(result);
            int percent = Tally.of(result).percent();
            good = percent >= GOOD_PERCENT ? (played == rung ? good : 0) + 1 : 0;
            poor = (played == rung ? poor : 0) + (percent < POOR_PERCENT ? 1 : 0);
            int step = percent == 100 || good == GOOD_GAMES_RUNNING ? 1 : poor == POOR_GAMES ? -1 : 0;
            rung = Math.max(0, Math.min(played + step, RUNGS.size() - 1));
            if (step != 0) {
                good = 0;
                poor = 0;
            }
        }

        private static int rungOf(GuessResult result) {
            return RUNGS.indexOf(result.difficulty().settings());
        }
    }
}
