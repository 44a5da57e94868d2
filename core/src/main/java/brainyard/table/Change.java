package brainyard.table;

import brainyard.store.Transaction;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;

/** A step that the rules have accepted from a device. It is saved first, and only then does anyone hear of it. */
public final class Change {
    private final Table<?, ?> before;
    private final Table.Step<?, ?> step;
    private final Device device;

    Change(Table<?, ?> before, Table.Step<?, ?> step, Device device) {
        this.before = before;
        this.step = step;
        this.device = device;
    }

    /** Empty if the request repeats the seat's latest move, which then needs nothing more. */
    public static Optional<Change> ofMove(Table<?, ?> table, Device device, MoveRequest request, Instant now) {
        device.allowance().requireRoomToGoOn();
        return table.step(device, request, now).map(step -> new Change(table, step, device));
    }

    /** Writes the entry, with the results that it changes. False, with nothing written, if its place in the log is taken. */
    public boolean save(Transaction rows) {
        Table<?, ?> next = step.next();
        if (!rows.tables().append(next.id(), step.entry())) {
            return false;
        }
        rows.results().put(step.results());
        if (next.match().finished() && !before.match().finished()) {
            rows.tables().setFinished(next.id(), step.entry().madeAt());
            next.elsewhereThan(device).forEach(rows.unseen()::add);
        }
        return true;
    }

    /** Once it is saved. Returns what the device is told. */
    public TableView<?> announce(TableMemory memory) {
        Table<?, ?> next = step.next();
        device.allowance().spend(step.storedBytes());
        memory.announce(next);
        OptionalInt mover = step.entry().seat();
        return mover.isPresent()
                ? Views.reply(next, device, mover.getAsInt())
                : Views.of(next, device, next.changedAt());
    }
}
