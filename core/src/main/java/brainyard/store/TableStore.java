package brainyard.store;

import brainyard.game.Refusal;
import brainyard.game.Seating;
import brainyard.household.PlayerRef;
import brainyard.store.StoredTable.Changes;
import brainyard.store.StoredTable.Entry;
import brainyard.store.StoredTable.Header;
import brainyard.store.StoredTable.SeatRow;
import io.vertx.core.Future;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Tables, their seats and their logs. */
public final class TableStore {
    /** Who was elsewhere when a table finished: players, and the device of a host without a seat. */
    public record Finish(List<String> players, Optional<String> host) {}

    private final Database database;

    public TableStore(Database database) {
        this.database = database;
    }

    /** Seats these players of the device at a new table. Empty if its code is taken. */
    public Future<Optional<StoredTable>> create(Header header, String device, List<PlayerRef> players) {
        return database.write(handle -> taken(handle, header)
                ? Optional.empty()
                : Optional.of(insert(handle, header, findOrAddEach(handle, device, players))));
    }

    private static List<String> findOrAddEach(Handle handle, String device, List<PlayerRef> players) {
        List<String> ids = new ArrayList<>();
        for (PlayerRef player : players) {
            String id = PlayerStore.findOrAdd(handle, device, player);
            if (ids.contains(id)) {
                String name = PlayerStore.find(handle, id).orElseThrow().name();
                throw Refusal.malformed("Two players are called " + name + ". Give each a name of their own.");
            }
            ids.add(id);
        }
        return ids;
    }

    /**
     * Seats these players at a new table, together with the entry in the old table's log that leads there, if any.
     * Empty, with nothing written, if the code or that place in the log is taken.
     */
    public Future<Optional<StoredTable>> createRematch(
            Header header, List<String> playerIds, long oldTable, Optional<Entry> onward) {
        return database.write(
                handle -> taken(handle, header) || (onward.isPresent() && !log(handle, oldTable, onward.get()))
                        ? Optional.empty()
                        : Optional.of(insert(handle, header, playerIds)));
    }

    private static boolean taken(Handle handle, Header header) {
        return handle.select("SELECT 1 FROM game_table WHERE code = ?", header.code())
                .mapTo(Integer.class)
                .findOne()
                .isPresent();
    }

    private static StoredTable insert(Handle handle, Header header, List<String> playerIds) {
        if (header.seating() == Seating.SEPARATE) {
            Quotas.requireRoomToHost(handle, header.host());
        }
        long id = handle.select(
                        """
                        INSERT INTO game_table (code, game, rules_version, setup, seating, capacity, host, host_plays, created_at)
                        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id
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
                .one();
        for (int seat = 0; seat < playerIds.size(); seat++) {
            insertSeat(handle, id, seat, playerIds.get(seat));
        }
        return new StoredTable(id, header, new Changes(seats(handle, id), List.of(), Instant.EPOCH));
    }

    private static void insertSeat(Handle handle, long tableId, int seat, String playerId) {
        Quotas.requireRoomForSeat(handle, playerId);
        handle.execute("""
                INSERT INTO seat (table_id, seat, player_id, taken_from)
                VALUES (?, ?, ?, (SELECT string_agg(device, ' ') FROM device_player WHERE player_id = ?))
                """, tableId, seat, playerId, playerId);
    }

    /**
     * Adds an entry to the log, together with the results that it changes.
     *
     * @param finish present for the entry that finishes the table
     * @return false, with nothing written, if the log already has an entry in that place
     */
    public Future<Boolean> append(long tableId, Entry entry, List<StoredResult> results, Optional<Finish> finish) {
        return append(tableId, entry, handle -> {
            results.forEach(result -> ResultStore.save(handle, tableId, result));
            finish.ifPresent(unseenBy -> finish(handle, tableId, entry.madeAt(), unseenBy));
        });
    }

    private static void finish(Handle handle, long tableId, Instant now, Finish unseenBy) {
        handle.execute("UPDATE game_table SET finished_at = ? WHERE id = ?", now.toEpochMilli(), tableId);
        unseenBy.players()
                .forEach(player -> handle.execute(
                        "INSERT INTO unseen_result (table_id, player_id) VALUES (?, ?)", tableId, player));
        unseenBy.host()
                .ifPresent(host ->
                        handle.execute("INSERT INTO unseen_result (table_id, device) VALUES (?, ?)", tableId, host));
    }

    /** Adds a join to the log, and gives the seat to this player of the device. False as for any entry. */
    public Future<Boolean> seat(long tableId, Entry join, int seat, String device, PlayerRef player) {
        return append(
                tableId,
                join,
                handle -> insertSeat(handle, tableId, seat, PlayerStore.findOrAdd(handle, device, player)));
    }

    private Future<Boolean> append(long tableId, Entry entry, Consumer<Handle> alongWithIt) {
        return database.write(handle -> {
            boolean added = log(handle, tableId, entry);
            if (added) {
                alongWithIt.accept(handle);
            }
            return added;
        });
    }

    private static boolean log(Handle handle, long tableId, Entry entry) {
        return handle.execute(
                        "INSERT INTO log_entry VALUES (?, ?, ?, ?, ?) ON CONFLICT (table_id, seq) DO NOTHING",
                        tableId,
                        entry.seq(),
                        entry.seat(),
                        entry.move(),
                        entry.madeAt().toEpochMilli())
                > 0;
    }

    public Future<?> noteHostSeen(long tableId, Instant now) {
        return database.write(handle ->
                handle.execute("UPDATE game_table SET host_seen_at = ? WHERE id = ?", now.toEpochMilli(), tableId));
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
                    return new StoredTable(id, header, changes(handle, id, 0, row));
                })
                .findOne());
    }

    /** What a table in memory, with a log this long, needs in order to catch up. Empty if it has been deleted. */
    public Future<Optional<Changes>> changes(long tableId, int length) {
        return database.read(handle -> handle.select("SELECT host_seen_at FROM game_table WHERE id = ?", tableId)
                .map((row, context) -> changes(handle, tableId, length, row))
                .findOne());
    }

    private static Changes changes(Handle handle, long tableId, int from, ResultSet table) throws SQLException {
        return new Changes(
                seats(handle, tableId),
                log(handle, tableId, from),
                Instant.ofEpochMilli(table.getLong("host_seen_at")));
    }

    /** Whether other servers may be changing the same tables. */
    public boolean shared() {
        return database.shared();
    }

    /**
     * Reports the code of each table that another server may have changed.
     *
     * @param missedSome run whenever changes may have gone unreported
     */
    public void watch(Consumer<String> changed, Runnable missedSome) {
        database.watch(changed, missedSome);
    }

    static List<SeatRow> seats(Handle handle, long tableId) {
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

    private static List<Entry> log(Handle handle, long tableId, int from) {
        return handle.select("SELECT * FROM log_entry WHERE table_id = ? AND seq >= ? ORDER BY seq", tableId, from)
                .map((row, context) -> new Entry(
                        row.getInt("seq"),
                        row.getObject("seat") == null ? OptionalInt.empty() : OptionalInt.of(row.getInt("seat")),
                        row.getString("move"),
                        Instant.ofEpochMilli(row.getLong("made_at"))))
                .list();
    }
}
