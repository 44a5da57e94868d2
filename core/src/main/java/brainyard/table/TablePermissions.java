package brainyard.table;

import brainyard.game.Refusal;
import brainyard.game.TableEvent;
import brainyard.household.PlayerRef;
import brainyard.text.ErrorText;
import brainyard.text.TimeWords;
import java.time.Instant;

/** Who may do what at a table, apart from moves. Each check returns, or throws a {@link Refusal}. */
final class TablePermissions {
    private TablePermissions() {}

    /** Whether the device still needs a seat. One that has this very player seated is only asking again. */
    static boolean admit(Table<?, ?> table, Device device, PlayerRef player) {
        for (int seat : table.seatsOf(device)) {
            if (!table.seatingPlan().separate() || !table.seats().get(seat).isOf(player)) {
                throw new Refusal(Refusal.Kind.CONFLICT, ErrorText.alreadySeated());
            }
            return false;
        }
        if (table.seatingPlan().separate() && table.hadSeat(device)) {
            throw new Refusal(Refusal.Kind.CONFLICT, ErrorText.seatedBefore());
        }
        if (!table.match().open()) {
            throw new Refusal(Refusal.Kind.CONFLICT, ErrorText.tableClosed());
        }
        return true;
    }

    /** Whether the event would change anything. */
    static boolean allow(Table<?, ?> table, Device device, TableEvent event, Instant now) {
        if (event instanceof TableEvent.Join
                || event instanceof TableEvent.Takeover
                || event instanceof TableEvent.Rematch) {
            throw Refusal.malformed(ErrorText.notADirection());
        }
        if (!table.hostedBy(device)) {
            requireHostGone(table, device, event, now);
        }
        if (!table.seatingPlan().separate()) {
            throw Refusal.againstRules(ErrorText.needsSeparate());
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
            throw new Refusal(Refusal.Kind.UNKNOWN, ErrorText.noSuchSeat());
        }
    }

    /** So that nobody is stuck, a player may move a table on that its host has left, and after much longer may end it. */
    private static void requireHostGone(Table<?, ?> table, Device device, TableEvent event, Instant now) {
        boolean ending = event instanceof TableEvent.End;
        if (table.seatsOf(device).isEmpty() || !(ending || event instanceof TableEvent.Advance)) {
            throw new Refusal(Refusal.Kind.NOT_YOURS, ErrorText.hostOnly());
        }
        if (now.isBefore(ending ? table.abandonedAt() : table.stalledAt(now))) {
            throw new Refusal(
                    Refusal.Kind.NOT_YOURS,
                    ending
                            ? ErrorText.hostOnlyUntilAbandoned(TimeWords.span(Table.ABANDONED_AFTER))
                            : ErrorText.hostOnlyUntilGone(TimeWords.span(Attendance.HOST_GONE_AFTER)));
        }
    }

    /** In a group, one player must not be able to march everyone off to a new game. */
    static void allowRematch(Table<?, ?> table, Device device) {
        boolean group = table.seatingPlan().separate() && table.seatingPlan().capacity() > 2;
        boolean hosting = table.seatingPlan().separate() && table.hostedBy(device);
        if (!hosting && (group || table.seatsOf(device).isEmpty())) {
            throw new Refusal(
                    Refusal.Kind.NOT_YOURS, group ? ErrorText.rematchHostOnly() : ErrorText.rematchPlayersOnly());
        }
        if (table.seatingPlan().separate() && !table.match().finished()) {
            throw new Refusal(Refusal.Kind.CONFLICT, ErrorText.rematchTooSoon());
        }
    }
}
