package brainyard.table;

import brainyard.game.Game;
import brainyard.game.Refusal;
import brainyard.game.TableEvent;
import brainyard.json.Json;
import brainyard.store.StoredTable;
import java.util.List;

/** Rebuilds a table by playing its stored log through the same rules as live moves. */
final class Replay {
    private Replay() {}

    /** May be slow. */
    static <S, M, V> Table<M, V> of(Game<?, S, M, V> game, StoredTable stored) {
        StoredTable.Header header = stored.header();
        if (header.rulesVersion() > game.rulesVersion()) {
            throw new Refusal(Refusal.Kind.CONFLICT, "This game was begun on a newer Brainyard. Update this one.");
        }
        List<StoredTable.SeatRow> founders = founders(stored);
        S setup = Json.readStored(header.setup(), game.setupType());
        Table<M, V> table = Table.opened(
                game, stored, founders, game.start(header.rulesVersion(), setup, header.seating(), founders.size()));
        for (StoredTable.Entry entry : stored.log()) {
            try {
                table = entry.seat().isPresent()
                        ? table.after(
                                entry.seat().getAsInt(), Json.readStored(entry.move(), game.moveType()), entry.madeAt())
                        : table.after(Json.readStored(entry.move(), TableEvent.class), stored.seats(), entry.madeAt());
            } catch (Refusal refusal) {
                throw new IllegalStateException(header + " does not replay at entry " + entry.seq() + ".", refusal);
            }
        }
        return table;
    }

    /** Those who were seated from the start. Each of the others has a join in the log. */
    private static List<StoredTable.SeatRow> founders(StoredTable stored) {
        String join = Json.write(new TableEvent.Join());
        long joins = stored.log().stream()
                .filter(entry -> entry.seat().isEmpty() && entry.move().equals(join))
                .count();
        return stored.seats().subList(0, stored.seats().size() - Math.toIntExact(joins));
    }
}
