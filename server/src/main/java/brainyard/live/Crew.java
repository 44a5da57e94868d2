package brainyard.live;

/**
 * A kind of work with threads of its own. A job keeps its thread while it waits for a turn, so a flood of one kind must
 * not be able to take those of another, nor one network address all of a kind.
 */
public enum Crew {
    /** Moves and screens. */
    TABLES(128, 48),
    /** An address may have 100 under way, and a quick one is not to wait behind its slow ones. */
    SEARCHES(160, 100),
    OTHERS(96, 32),
    /** Work that the threads of the others may be waiting for. */
    UPKEEP(4, 4);

    private final int threads;
    private final int forAnAddress;

    Crew(int threads, int forAnAddress) {
        this.threads = threads;
        this.forAnAddress = forAnAddress;
    }

    int threads() {
        return threads;
    }

    public int forAnAddress() {
        return forAnAddress;
    }
}
