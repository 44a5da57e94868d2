package brainyard.table;

import brainyard.game.Seating;

/**
 * How a table is seated, and who runs it.
 *
 * @param host the device that opened it
 * @param hostPlays whether the first seat is the host's, so that their other devices are hosts too
 */
record SeatingPlan(Seating seating, int capacity, String host, boolean hostPlays) {
    boolean separate() {
        return seating == Seating.SEPARATE;
    }
}
