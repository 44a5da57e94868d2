package brainyard.guess.progress;

import brainyard.guess.GuessResult;
import brainyard.guess.Try;
import brainyard.progress.PlayedGame;
import java.util.List;
import java.util.stream.LongStream;

/** How long a player takes. Both are medians, so that a game left open over lunch does not show. */
public record Pace(double studySecondsPerCard, double answerSeconds) {
    /** There must be at least one game. */
    public static Pace of(List<PlayedGame<GuessResult>> games) {
        return new Pace(
                medianSeconds(games.stream()
                        .map(PlayedGame::result)
                        .mapToLong(game -> game.studyMillis()
                                / game.difficulty().settings().cards())),
                medianSeconds(games.stream()
                        .flatMap(game -> game.result().tries().stream())
                        .mapToLong(Try::millis)));
    }

    private static double medianSeconds(LongStream millis) {
        long[] sorted = millis.sorted().toArray();
        return sorted[(sorted.length - 1) / 2] / 2000.0 + sorted[sorted.length / 2] / 2000.0;
    }
}
