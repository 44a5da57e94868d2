package brainyard.store;

import brainyard.game.Seating;
import brainyard.household.PlayerName;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** A table as it is kept. */
public record StoredTable(long id, Header header, Changes changes) {
    /**
     * What can change about a table.
     *
     * @param log from some entry on, or all of it
     * @param hostSeenAt when the host was last known to be watching; the epoch if never
     */
    public record Changes(List<SeatRow> seats, List<Entry> log, Instant hostSeenAt) {}

    /** What is settled when the table is opened. */
    public record Header(
            String code,
            String game,
            int rulesVersion,
            String setup,
            Seating seating,
            int capacity,
            String host,
            boolean hostPlays,
            Instant createdAt) {
        /** Leaves out the set-up, which can hold hidden cards. */
        @Override
        public String toString() {
            return "Table " + code;
        }
    }

    /** A seat's player, and the devices that may act for them. A deleted player leaves an empty id and no name. */
    public record SeatRow(
            String playerId, Optional<PlayerName> name, int face, Set<String> devices, Set<String> takenFrom) {}

    /** A seat's move or, without a seat, an event of the table. {@code seq} is its place in the log, from 0. */
    public record Entry(int seq, OptionalInt seat, String move, Instant madeAt) {}
}
