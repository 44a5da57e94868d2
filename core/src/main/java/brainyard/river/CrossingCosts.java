package brainyard.river;

/** All that a search needs to know of a puzzle: which groups are safe, and what each costs to cross as a load. */
final class CrossingCosts {
    /** Dearer than any way across, yet a cost can be added to it without overflow. */
    static final int NO_CROSSING = Integer.MAX_VALUE / 2;

    private final boolean[] safe;
    private final int[] cost;

    CrossingCosts(River river) {
        safe = new boolean[river.everyone() + 1];
        cost = new int[safe.length];
        for (int group = 0; group < safe.length; group++) {
            safe[group] = river.safe(group);
            cost[group] = safe[group] && river.canPushOff(group) ? river.cost(group) : NO_CROSSING;
        }
    }

    int everyone() {
        return safe.length - 1;
    }

    /** Whether this group is safe on one bank, and all the others on the other. */
    boolean canPart(int group) {
        return safe[group] && safe[everyone() ^ group];
    }

    /** {@link #NO_CROSSING} if the load cannot push off, or is unsafe under way. */
    int of(int load) {
        return cost[load];
    }
}
