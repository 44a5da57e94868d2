package brainyard.guess.progress;

import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Whole games in the order played, as a chart shows them: one point each, or an equal share of a long history.
 *
 * @param latest the last game alone, however many the last point averages
 */
public record Trend(List<Point> points, Optional<Point> latest) {
    public static final int MOST_POINTS = 30;

    /**
     * One or more games running.
     *
     * @param points the average score
     * @param cards the average number to remember
     * @param difficulty empty if the games differed in it
     */
    public record Point(
            int games, Instant playedAt, int percent, int points, int cards, Optional<Difficulty> difficulty) {}

    /** Neighbouring points that were equally hard. */
    public record Band(int first, int length, Point sample) {}

    static Trend of(List<PlayedGame<GuessResult>> games) {
        int count = Math.min(games.size(), MOST_POINTS);
        return new Trend(
                IntStream.range(0, count)
                        .mapToObj(index ->
                                point(games.subList(index * games.size() / count, (index + 1) * games.size() / count)))
                        .toList(),
                Optional.of(History.latest(games, 1))
                        .filter(last -> !last.isEmpty())
                        .map(Trend::point));
    }

    private static Point point(List<PlayedGame<GuessResult>> games) {
        Tally tally =
                Tally.sum(games.stream().map(game -> Tally.of(game.result())).toList());
        List<Difficulty> difficulties =
                games.stream().map(game -> game.result().difficulty()).toList();
        return new Point(
                games.size(),
                games.get(games.size() - 1).playedAt(),
                tally.percent(),
                Math.round((float) (tally.right() - tally.wrong()) / games.size()),
                Math.round((float) difficulties.stream()
                                .mapToInt(each -> each.settings().cards())
                                .sum()
                        / games.size()),
                Optional.of(difficulties.get(0))
                        .filter(first -> difficulties.stream().allMatch(first::equals)));
    }

    public List<Band> bands() {
        List<Band> bands = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= points.size(); next++) {
            Point sample = points.get(first);
            if (next == points.size()
                    || points.get(next).cards() != sample.cards()
                    || !points.get(next).difficulty().equals(sample.difficulty())) {
                bands.add(new Band(first, next - first, sample));
                first = next;
            }
        }
        return bands;
    }
}
