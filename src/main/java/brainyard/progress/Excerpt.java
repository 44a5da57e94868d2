package brainyard.progress;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Some games running, out of a history that may be far longer.
 *
 * @param newer how many games came after them
 * @param total how many the whole history has
 */
public record Excerpt(History history, int newer, int total) {
    public static Excerpt whole(History history) {
        return new Excerpt(history, 0, history.games().size());
    }

    /** Latest first. The skipped games are counted from the end of the whole history. */
    public List<Played<?>> latest(int skipped, int most) {
        List<Played<?>> games = history.games();
        return IntStream.range(skipped - newer, games.size())
                .limit(most)
                .<Played<?>>mapToObj(back -> games.get(games.size() - 1 - back))
                .toList();
    }
}
