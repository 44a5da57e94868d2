package brainyard.store;

import brainyard.game.Label;
import brainyard.game.Seating;
import io.vertx.core.Future;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jdbi.v3.core.Handle;

/** Which tables are still waiting for a device or a player. */
public final class TableListStore {
    /** A line in the list of games to come back to. One that is finished has a result that has not been seen. */
    public record Waiting(
            String code,
            String game,
            Label label,
            Seating seating,
            List<StoredTable.SeatRow> seats,
            Instant lastPlayed,
            boolean finished) {
        public List<String> names() {
            return seats.stream().map(StoredTable.SeatRow::name).toList();
        }

        public List<String> playerIds() {
            return seats.stream().map(StoredTable.SeatRow::playerId).toList();
        }
    }

    private static final int MOST_LISTED = 100;

    private final Database database;

    public TableListStore(Database database) {
        this.database = database;
    }

    /**
     * The device's unfinished tables, and those whose result it has yet to see. Latest first.
     *
     * @param label is given a table's game and set-up, off the event loop
     */
    public Future<List<Waiting>> waitingFor(String device, BiFunction<String, String, Label> label) {
        return database.read(handle -> handle.select("""
                        SELECT code, game, setup, seating, finished_at, latest.* FROM game_table JOIN (
                            SELECT id, coalesce(
                                (SELECT made_at FROM log_entry WHERE table_id = id ORDER BY seq DESC LIMIT 1),
                                created_at) AS last_played
                            FROM game_table WHERE id IN (
                                SELECT id FROM device_player JOIN seat USING (player_id) JOIN game_table ON id = table_id
                                WHERE device = :device AND finished_at IS NULL
                                UNION SELECT id FROM game_table
                                WHERE host = :device AND finished_at IS NULL AND seating = 'SEPARATE' AND NOT (host_plays
                                    AND EXISTS (SELECT 1 FROM seat WHERE table_id = id AND seat = 0 AND player_id IS NOT NULL))
                                UNION SELECT table_id FROM device_player own JOIN unseen_result USING (player_id)
                                WHERE own.device = :device
                                UNION SELECT table_id FROM unseen_result WHERE device = :device)
                            ORDER BY last_played DESC, id DESC LIMIT :most) latest USING (id)
                        ORDER BY last_played DESC, id DESC
                        """)
                .bind("device", device)
                .bind("most", MOST_LISTED)
                .map((row, context) -> new Waiting(
                        row.getString("code"),
                        row.getString("game"),
                        label.apply(row.getString("game"), row.getString("setup")),
                        Seating.valueOf(row.getString("seating")),
                        TableStore.seats(handle, row.getLong("id")),
                        Instant.ofEpochMilli(row.getLong("last_played")),
                        row.getObject("finished_at") != null))
                .list());
    }

    /** The device, and so each of its players, has seen how the table ended. */
    public Future<?> noteSeen(String code, String device) {
        return database.write(handle -> handle.execute("""
                DELETE FROM unseen_result WHERE table_id = (SELECT id FROM game_table WHERE code = ?)
                AND (device = ? OR player_id IN (SELECT player_id FROM device_player own WHERE own.device = ?))
                """, code, device, device));
    }

    /** The codes of the unfinished tables at which someone else may be waiting for this player. */
    public Future<Set<String>> awaiting(String playerId) {
        return database.read(handle -> awaiting(handle, playerId));
    }

    static Set<String> awaiting(Handle handle, String playerId) {
        return handle.select("""
                SELECT code FROM seat own JOIN game_table ON id = own.table_id
                WHERE own.player_id = ? AND finished_at IS NULL AND (seating = 'SEPARATE'
                    OR EXISTS (SELECT 1 FROM seat other WHERE other.table_id = id AND other.player_id != own.player_id))
                """, playerId).mapTo(String.class).set();
    }
}
