package brainyard.work;

import brainyard.game.Effort;

/** A kind of slow work, and how many jobs of it may run at once. */
public enum Lane {
    /** Hundredths of a second, which someone is waiting on. */
    BRIEF(16),
    /** The generator and the solver, which should leave processors free for tables. */
    SEARCH(2),
    /** A search of {@link Effort#GREAT} effort. */
    LONG_SEARCH(1),
    /** It holds a history, a file or many decks: some 16 MB at most. */
    SMALL_BULK(3),
    /** It holds up to half of the memory. */
    LARGE_BULK(1);

    private final int width;

    Lane(int width) {
        this.width = width;
    }

    public int width() {
        return width;
    }

    public static Lane of(Effort effort) {
        return effort == Effort.GREAT ? LONG_SEARCH : BRIEF;
    }

    public static Lane bulk(boolean small) {
        return small ? SMALL_BULK : LARGE_BULK;
    }
}
