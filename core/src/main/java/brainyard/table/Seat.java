package brainyard.table;

import brainyard.game.SeatStatus;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import brainyard.store.StoredTable;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A player's place at a table.
 *
 * @param n how many moves the seat has made
 * @param latestMove kept so that a move which is sent twice is made once
 * @param fate {@code DROPPED} or {@code CUT_OFF}, if the player did not get to finish
 */
record Seat(
        StoredTable.SeatRow holder,
        SeatName name,
        int n,
        @Nullable Object latestMove,
        Instant firstMovedAt,
        Instant lastMovedAt,
        @Nullable SeatStatus fate) {

    /** The seat that this player takes after those others. */
    static Seat taken(StoredTable.SeatRow holder, List<Seat> others, Instant now) {
        SeatName name = SeatName.among(others.stream().map(Seat::name).toList(), holder.name());
        return new Seat(holder, name, 0, null, now, now, null);
    }

    Seat heldBy(StoredTable.SeatRow current, List<Seat> others) {
        return new Seat(
                current, taken(current, others, firstMovedAt).name, n, latestMove, firstMovedAt, lastMovedAt, fate);
    }

    /** Whether it is this player's. */
    boolean isOf(PlayerRef player) {
        return player instanceof PlayerRef.Named by
                ? holder.name()
                        .map(PlayerName::key)
                        .equals(Optional.of(by.name().key()))
                : player.equals(new PlayerRef.Known(holder.playerId()));
    }

    boolean belongsTo(Device device) {
        return holder.devices().contains(device.id());
    }

    boolean takenFrom(Device device) {
        return holder.takenFrom().contains(device.id());
    }

    /** False once the player has been deleted. */
    boolean hasPlayer() {
        return !holder.playerId().isEmpty();
    }

    Seat after(Object move, Instant now) {
        return new Seat(holder, name, n + 1, move, n == 0 ? now : firstMovedAt, now, fate);
    }

    Seat meeting(SeatStatus end) {
        return new Seat(holder, name, n, latestMove, firstMovedAt, lastMovedAt, end);
    }

    boolean dropped() {
        return fate == SeatStatus.DROPPED;
    }
}
