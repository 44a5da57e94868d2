package brainyard.table;

import brainyard.game.Refusal;
import brainyard.game.TableEvent;
import brainyard.household.PlayerRef;
import brainyard.text.TimeWords;
import java.time.Instant;

/** Who may do what at a table, apart from moves. Each check returns, or throws a {@link Refusal}. */
final class TablePermissions {
    private TablePermissions() {}

    /** Whether the device still needs a seat. One that has this very player seated is only asking again. */
    static boolean admit(Table<?, ?> table, Device device, PlayerRef player) {
        for (int seat : table.seatsOf(device)) {
            if (!table.seatingPlan().separate() || !table.seats().get(seat).isOf(player)) {
                throw new Refusal(Refusal.Kind.CONFLICT, "This device already has a seat at this table.");
            }
            return false;
        }
        if (table.seatingPlan().separate() && table.hadSeat(device)) {
            throw new Refusal(Refusal.Kind.CONFLICT, "This device has had a seat at this table already.");
        }
        if (!table.match().open()) {
            throw new Refusal(Refusal.Kind.CONFLICT, "This table is closed, so nobody else can join.");
        }
        return true;
    }

    /** Whether the event would change anything. */
    static boolean allow(Table<?, ?> table, Device device, TableEvent event, Instant now) {
        if (event instanceof TableEvent.Join
                || event instanceof TableEvent.Takeover
                || event instanceof TableEvent.Rematch) {
            throw Refusal.malformed("Only close, drop, advance and end can be asked for in this way.");
        }
        if (!table.hostedBy(device)) {
            requireHostGone(table, device, event, now);
        }
        if (!table.seatingPlan().separate()) {
            throw Refusal.againstRules("That is only for a table with a device each.");
        }
        if (event instanceof TableEvent.Drop drop) {
            requireSeat(table, drop.seat());
            return !table.seats().get(drop.seat()).dropped();
        }
        if (event instanceof TableEvent.End) {
            return !table.match().finished();
        }
        return !(event instanceof TableEvent.Close) || table.match().open();
    }

    static void requireSeat(Table<?, ?> table, int seat) {
        if (seat < 0 || seat >= table.seats().size()) {
            throw new Refusal(Refusal.Kind.UNKNOWN, "This table has no such seat.");
        }
    }

    /** So that nobody is stuck, a player may move a table on that its host has left, and after much longer may end it. */
    private static void requireHostGone(Table<?, ?> table, Device device, TableEvent event, Instant now) {
        boolean ending = event instanceof TableEvent.End;
        if (table.seatsOf(device).isEmpty() || !(ending || event instanceof TableEvent.Advance)) {
            throw new Refusal(Refusal.Kind.NOT_YOURS, "Only the host can do that.");
        }
        if (now.isBefore(ending ? table.abandonedAt() : table.stalledAt(now))) {
            String until = ending
                    ? "nobody has moved for " + TimeWords.span(Table.ABANDONED_AFTER)
                    : "they have been gone, with nobody moving or studying, for "
                            + TimeWords.span(Attendance.HOST_GONE_AFTER);
            throw new Refusal(Refusal.Kind.NOT_YOURS, "Only the host can do that, until " + until + ".");
        }
    }

    /** In a group, one player must not be able to march everyone off to a new game. */
    static void allowRematch(Table<?, ?> table, Device device) {
        boolean group = table.seatingPlan().separate() && table.seatingPlan().capacity() > 2;
        boolean hosting = table.seatingPlan().separate() && table.hostedBy(device);
        if (!hosting && (group || table.seatsOf(device).isEmpty())) {
            throw new Refusal(
                    Refusal.Kind.NOT_YOURS,
                    (group ? "Only the host" : "Only a player of this game") + " can ask for a rematch.");
        }
        if (table.seatingPlan().separate() && !table.match().finished()) {
            throw new Refusal(Refusal.Kind.CONFLICT, "A rematch has to wait until this game is finished.");
        }
    }
}
