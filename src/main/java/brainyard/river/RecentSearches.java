package brainyard.river;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Lets the maker, the tables and the reviews of one large puzzle share one search, and so its time and its memory. */
final class RecentSearches {
    /** A smaller puzzle is searched in a millisecond or two. */
    private static final int SMALLEST_CAST = 12;
    /** A search takes at most 0.9 MB. */
    private static final int MOST = 8;

    private static final Map<Puzzle, Search> BY_PUZZLE =
            Collections.synchronizedMap(new LinkedHashMap<>(MOST, 1, /* accessOrder= */ true) {
                @Override
                protected boolean removeEldestEntry(Map.Entry<Puzzle, Search> eldest) {
                    return size() > MOST;
                }
            });

    private RecentSearches() {}

    /** Searches outside the lock, so that one puzzle never waits for another. */
    static Search of(River river) {
        Puzzle puzzle = river.puzzle();
        if (puzzle.cast().size() < SMALLEST_CAST) {
            return new Search(new Fares(river));
        }
        Puzzle untitled = new Puzzle(Optional.empty(), puzzle.cast(), puzzle.boat(), puzzle.rules());
        Search search = BY_PUZZLE.get(untitled);
        if (search == null) {
            search = new Search(new Fares(river));
            BY_PUZZLE.put(untitled, search);
        }
        return search;
    }
}
