package brainyard.guess.progress;

import static java.util.stream.Collectors.groupingBy;

import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** A player's highest score at one difficulty. Of equal scores, the one with the shortest study is the best. */
public record Best(Difficulty difficulty, int games, PlayedGame<GuessResult> game) {
    private static final Comparator<PlayedGame<GuessResult>> BETTER = Comparator.<PlayedGame<GuessResult>>comparingInt(
                    game -> game.result().points())
            .thenComparingLong(game -> -game.result().studyMillis());

    /** Hardest first. Only whole games count. */
    public static List<Best> of(History history) {
        return history.of(GuessResult.class).stream()
                .filter(game -> game.result().complete())
                .collect(groupingBy(game -> game.result().difficulty(), LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(alike ->
                        new Best(alike.getKey(), alike.getValue().size(), Collections.max(alike.getValue(), BETTER)))
                .sorted(Comparator.comparingInt(
                        best -> -best.difficulty().settings().cards()))
                .toList();
    }

    /** The best score at this game's difficulty among the games before it. */
    public static OptionalInt before(History history, String code) {
        Optional<Difficulty> difficulty = history.find(code)
                .map(game -> game.as(GuessResult.class).result().difficulty());
        return of(history.before(code)).stream()
                .filter(best -> difficulty.equals(Optional.of(best.difficulty())))
                .mapToInt(best -> best.game().result().points())
                .max();
    }
}
