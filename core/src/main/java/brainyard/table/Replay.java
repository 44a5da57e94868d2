package brainyard.table;

import brainyard.game.Effort;
import brainyard.game.Game;
import brainyard.game.Match;
import brainyard.game.Refusal;
import brainyard.game.TableEvent;
import brainyard.json.Json;
import brainyard.store.StoredTable;
import brainyard.text.ErrorText;
import java.util.List;

/** Rebuilds a table by playing its stored log through the same rules as live moves. */
record Replay<S, M, V>(Game<?, S, M, V> game, S setup, StoredTable stored) {
    static <S, M, V> Replay<S, M, V> of(Game<?, S, M, V> game, StoredTable stored) {
        if (stored.header().rulesVersion() > game.rulesVersion()) {
            throw new Refusal(Refusal.Kind.CONFLICT, ErrorText.newerRules());
        }
        return new Replay<>(game, Json.readStored(stored.header().setup(), game.setupType()), stored);
    }

    Effort effort() {
        return game.effortToStart(setup);
    }

    Table<M, V> run() {
        List<StoredTable.SeatRow> founders = founders();
        Match<M, V> start = game.start(
                stored.header().rulesVersion(), setup, stored.header().seating(), founders.size());
        return onto(Table.opened(game, stored, founders, start), stored.changes());
    }

    /** Brings a table up to date with what has been stored since. */
    static <M, V> Table<M, V> onto(Table<M, V> earlier, StoredTable.Changes changes) {
        Table<M, V> table = earlier.heldBy(changes.seats()).hostSeen(changes.hostSeenAt());
        for (StoredTable.Entry entry : changes.log()) {
            try {
                table = entry.seat().isPresent()
                        ? table.after(
                                entry.seat().getAsInt(),
                                Json.readStored(
                                        entry.move(), table.identity().game().moveType()),
                                entry.madeAt())
                        : table.after(event(entry), changes.seats(), entry.madeAt());
            } catch (Refusal refusal) {
                throw new IllegalStateException(table + " does not replay at entry " + entry.seq() + ".", refusal);
            }
        }
        return table;
    }

    private static TableEvent event(StoredTable.Entry entry) {
        return Json.readStored(entry.move(), TableEvent.class);
    }

    /** Those who were seated from the start. Each of the others has a join in the log. */
    private List<StoredTable.SeatRow> founders() {
        List<StoredTable.SeatRow> seats = stored.changes().seats();
        long joins = stored.changes().log().stream()
                .filter(entry -> entry.seat().isEmpty() && event(entry) instanceof TableEvent.Join)
                .count();
        return seats.subList(0, seats.size() - Math.toIntExact(joins));
    }

    /** Leaves out the set-up, which can hold hidden cards. */
    @Override
    public String toString() {
        return "Replay of " + stored.header();
    }
}
