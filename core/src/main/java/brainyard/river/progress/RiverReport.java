package brainyard.river.progress;

import static java.util.stream.Collectors.groupingBy;

import brainyard.household.PlayerName;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.river.Puzzle;
import brainyard.river.RiverResult;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** What the progress page says of River Crossing. */
public record RiverReport(int attempts, int solved, List<PuzzleBest> puzzles, List<HeadToHead> rivals) {
    /** A game with more is a race in a crowd, and no meeting with any one of them. */
    private static final int MOST_RIVALS = 5;

    /**
     * A player's record at one puzzle.
     *
     * @param fewestMoves among the attempts solved without help
     */
    public record PuzzleBest(Puzzle puzzle, int par, int attempts, OptionalInt fewestMoves) {}

    /** The record against one rival, under the name that they last had. */
    public record HeadToHead(PlayerName rival, Instant lastMet, int won, int tied, int lost) {
        private HeadToHead plus(HeadToHead earlier) {
            return new HeadToHead(rival, lastMet, won + earlier.won, tied + earlier.tied, lost + earlier.lost);
        }
    }

    /** Puzzles and rivals come in order of when they were last met, the latest first. */
    public static RiverReport of(History history) {
        List<PlayedGame<RiverResult>> games = new ArrayList<>(history.of(RiverResult.class));
        Collections.reverse(games);
        Map<Puzzle, List<RiverResult>> byPuzzle = games.stream()
                .map(PlayedGame::result)
                .collect(groupingBy(RiverResult::puzzle, LinkedHashMap::new, Collectors.toList()));
        Map<String, HeadToHead> byRival = new LinkedHashMap<>();
        for (PlayedGame<RiverResult> game : games) {
            if (game.rivals().size() <= MOST_RIVALS) {
                game.rivals().forEach(rival -> byRival.merge(rival.identity(), meeting(game, rival), HeadToHead::plus));
            }
        }
        return new RiverReport(
                games.size(),
                (int) games.stream().filter(game -> game.result().solved()).count(),
                byPuzzle.values().stream().map(RiverReport::best).toList(),
                List.copyOf(byRival.values()));
    }

    private static PuzzleBest best(List<RiverResult> attempts) {
        return new PuzzleBest(
                attempts.get(0).puzzle(),
                attempts.get(0).par(),
                attempts.size(),
                attempts.stream()
                        .filter(attempt -> attempt.finalScore().isPresent())
                        .mapToInt(RiverResult::moves)
                        .min());
    }

    private static HeadToHead meeting(PlayedGame<RiverResult> game, PlayedGame.Rival rival) {
        int order = Integer.compare(
                game.result().finalScore().orElse(Integer.MIN_VALUE),
                rival.score().orElse(Integer.MIN_VALUE));
        return new HeadToHead(rival.name(), game.playedAt(), order > 0 ? 1 : 0, order == 0 ? 1 : 0, order < 0 ? 1 : 0);
    }
}
