package brainyard.river;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Lets the maker, the tables and the reviews of one large puzzle share one search, and so its time and its memory. */
public final class RecentSearches {
    /** A smaller puzzle is searched in a millisecond or two. */
    private static final int SMALLEST_CAST = 12;

    /** A search takes at most 0.9 MB. */
    private static final int MOST = 8;

    private final Map<Puzzle, Search> byPuzzle =
            Collections.synchronizedMap(new LinkedHashMap<>(MOST, 1, /* accessOrder= */ true) {
                @Override
                protected boolean removeEldestEntry(Map.Entry<Puzzle, Search> eldest) {
                    return size() > MOST;
                }
            });

    /** May be slow. It searches outside the lock, so that one puzzle never waits for another. */
    public Solver solver(River river) {
        Puzzle puzzle = river.puzzle();
        if (puzzle.cast().size() < SMALLEST_CAST) {
            return new Solver(river);
        }
        Puzzle untitled = puzzle.untitled();
        Search search = byPuzzle.get(untitled);
        if (search == null) {
            search = new Search(new CrossingCosts(river));
            byPuzzle.put(untitled, search);
        }
        return new Solver(river, search);
    }
}
