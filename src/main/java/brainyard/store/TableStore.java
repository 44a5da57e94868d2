package brainyard.store;

import brainyard.game.Label;
import brainyard.game.Seating;
import brainyard.store.StoredTable.Entry;
import brainyard.store.StoredTable.Header;
import brainyard.store.StoredTable.SeatRow;
import io.vertx.core.Future;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Tables, their seats and their logs. */
public final class TableStore {
    /** A line in the list of games to come back to. */
    public record Unfinished(
            String code, String game, Label label, List<String> players, Instant lastPlayed, boolean finished) {}

    private static final Duration GONE_AFTER = Duration.ofMinutes(5);
    private static final Duration RESULT_IS_NEWS_FOR = Duration.ofDays(7);

    private final Database database;

    public TableStore(Database database) {
        this.database = database;
    }

    /** Seats the device's players of these names at a new table. Empty if its code is taken. */
    public Future<Optional<StoredTable>> create(Header header, String device, List<PlayerName> names) {
        return database.write(handle ->
                insert(handle, header, names.stream().map(name -> PlayerStore.findOrAdd(handle, device, name))));
    }

    /** Seats these players at a new table. Empty if its code is taken. */
    public Future<Optional<StoredTable>> create(Header header, List<String> playerIds) {
        return database.write(handle -> insert(handle, header, playerIds.stream()));
    }

    private static Optional<StoredTable> insert(Handle handle, Header header, Stream<String> playerIds) {
        return handle.select(
                        """
                        INSERT INTO game_table (code, game, rules_version, setup, seating, capacity, host, host_plays, created_at)
                        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
                        ON CONFLICT (code) DO NOTHING RETURNING id
                        """,
                        header.code(),
                        header.game(),
                        header.rulesVersion(),
                        header.setup(),
                        header.seating().name(),
                        header.capacity(),
                        header.host(),
                        header.hostPlays(),
                        header.createdAt().toEpochMilli())
                .mapTo(Long.class)
                .findOne()
                .map(id -> {
                    List<String> players = playerIds.toList();
                    for (int seat = 0; seat < players.size(); seat++) {
                        insertSeat(handle, id, seat, players.get(seat));
                    }
                    return new StoredTable(id, header, seats(handle, id), List.of());
                });
    }

    private static void insertSeat(Handle handle, long tableId, int seat, String playerId) {
        handle.execute("""
 INSERT INTO seat (table_id, seat, player_id, taken_from)
 VALUES (?, ?, ?, (SELECT string_agg(device, ' ') FROM device_player WHERE player_id = ?))
 """, tableId, seat, playerId, playerId);
    }

    /**
     * Adds an entry to the log, together with the results that it changes.
     *
     * @return false, with nothing written, if the log already has an entry in that place
     */
    public Future<Boolean> append(long tableId, Entry entry, List<StoredResult> results, boolean finished) {
        return append(tableId, entry, handle -> {
            results.forEach(result -> ResultStore.save(handle, tableId, result));
            if (finished) {
                handle.execute(
                        "UPDATE game_table SET finished_at = coalesce(finished_at, ?) WHERE id = ?",
                        entry.madeAt().toEpochMilli(),
                        tableId);
            }
        });
    }

    /** Adds a join to the log, and gives the seat to the device's player of this name. False as for any entry. */
    public Future<Boolean> seat(long tableId, Entry join, int seat, String device, PlayerName name) {
        return append(
                tableId,
                join,
                handle -> insertSeat(handle, tableId, seat, PlayerStore.findOrAdd(handle, device, name)));
    }

    private Future<Boolean> append(long tableId, Entry entry, Consumer<Handle> alongWithIt) {
        return database.write(handle -> {
            int added = handle.execute(
                    "INSERT INTO log_entry VALUES (?, ?, ?, ?, ?) ON CONFLICT (table_id, seq) DO NOTHING",
                    tableId,
                    entry.seq(),
                    entry.seat(),
                    entry.move(),
                    entry.madeAt().toEpochMilli());
            if (added > 0) {
                alongWithIt.accept(handle);
            }
            return added > 0;
        });
    }

    /** The codes of the unfinished tables at which this player has a seat. */
    public Future<List<String>> unfinishedOf(String playerId) {
        return database.read(
                handle -> handle.select("""
                        SELECT code FROM seat JOIN game_table ON id = table_id
                        WHERE player_id = ? AND finished_at IS NULL
                        """, playerId).mapTo(String.class).list());
    }

    public Future<Optional<StoredTable>> load(String code) {
        return database.read(handle -> handle.select("SELECT * FROM game_table WHERE code = ?", code)
                .map((row, context) -> {
                    long id = row.getLong("id");
                    Header header = new Header(
                            code,
                            row.getString("game"),
                            row.getInt("rules_version"),
                            row.getString("setup"),
                            Seating.valueOf(row.getString("seating")),
                            row.getInt("capacity"),
                            row.getString("host"),
                            row.getBoolean("host_plays"),
                            Instant.ofEpochMilli(row.getLong("created_at")));
                    return new StoredTable(id, header, seats(handle, id), log(handle, id));
                })
                .findOne());
    }

    /** Whether a table in memory, with a log this long and these seats, is still as it is stored. */
    public Future<Boolean> unchanged(long tableId, int length, List<SeatRow> seats) {
        if (!database.shared()) {
            return Future.succeededFuture(true);
        }
        return database.read(handle -> handle.select(
                                "SELECT 1 FROM game_table WHERE id = ? AND NOT EXISTS (SELECT 1 FROM log_entry WHERE table_id = id AND seq = ?)",
                                tableId,
                                length)
                        .mapTo(Integer.class)
                        .findOne()
                        .isPresent()
                && seats(handle, tableId).equals(seats));
    }

    /**
     * Reports the code of each table that another server may have changed.
     *
     * @param missedSome run whenever changes may have gone unreported
     */
    public void watch(Consumer<String> changed, Runnable missedSome) {
        database.watch(changed, missedSome);
    }

    /**
     * The device's unfinished tables, and those that others finished lately after its player had left. Latest first.
     *
     * @param label is given a table's game and set-up, off the event loop
     */
    public Future<List<Unfinished>> unfinished(
            String device, int most, Instant now, BiFunction<String, String, Label> label) {
        return database.read(handle -> handle.select(
                        """
                        SELECT id, code, game, setup, finished_at, coalesce(
                            (SELECT made_at FROM log_entry WHERE table_id = game_table.id ORDER BY seq DESC LIMIT 1),
                            created_at) AS last_played
                        FROM game_table
                        WHERE id IN (SELECT table_id FROM seat JOIN device_player USING (player_id) WHERE device = ?
                                     UNION SELECT id FROM game_table
                                     WHERE host = ? AND finished_at IS NULL AND seating = 'SEPARATE')
                          AND (finished_at IS NULL OR finished_at > ? AND EXISTS (
                               SELECT 1 FROM result JOIN device_player USING (player_id)
                               WHERE table_id = game_table.id AND device = ? AND seating = 'SEPARATE'
                                 AND played_at < finished_at - ?))
                        ORDER BY last_played DESC, id DESC LIMIT ?
                        """,
                        device,
                        device,
                        now.minus(RESULT_IS_NEWS_FOR).toEpochMilli(),
                        device,
                        GONE_AFTER.toMillis(),
                        most)
                .map((row, context) -> new Unfinished(
                        row.getString("code"),
                        row.getString("game"),
                        label.apply(row.getString("game"), row.getString("setup")),
                        seats(handle, row.getLong("id")).stream()
                                .map(SeatRow::name)
                                .toList(),
                        Instant.ofEpochMilli(row.getLong("last_played")),
                        row.getObject("finished_at") != null))
                .list());
    }

    private static List<SeatRow> seats(Handle handle, long tableId) {
        return handle.select("""
                        SELECT coalesce(id, '') AS id, coalesce(name, 'Someone') AS name, coalesce(face, seat) AS face, taken_from,
                               (SELECT string_agg(device, ' ') FROM device_player WHERE player_id = player.id) AS devices
                        FROM seat LEFT JOIN player ON player.id = seat.player_id
                        WHERE table_id = ? ORDER BY seat
                        """, tableId)
                .map((row, context) -> new SeatRow(
                        row.getString("id"),
                        row.getString("name"),
                        row.getInt("face"),
                        devices(row.getString("devices")),
                        devices(row.getString("taken_from"))))
                .list();
    }

    private static Set<String> devices(@Nullable String spaced) {
        return spaced == null ? Set.of() : Set.of(spaced.split(" "));
    }

    private static List<Entry> log(Handle handle, long tableId) {
        return handle.select("SELECT * FROM log_entry WHERE table_id = ? ORDER BY seq", tableId)
                .map((row, context) -> new Entry(
                        row.getInt("seq"),
                        row.getObject("seat") == null ? OptionalInt.empty() : OptionalInt.of(row.getInt("seat")),
                        row.getString("move"),
                        Instant.ofEpochMilli(row.getLong("made_at"))))
                .list();
    }
}
