package brainyard.store;

import io.vertx.core.Future;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** What each player has played. */
public final class ResultStore {
    /** A result, and the others at its table as a JSON list of names and scores. */
    public record WithRivals(StoredResult result, String rivals) {}

    /**
     * A stretch of a player's results.
     *
     * @param newer how many come after it
     */
    public record Page(List<WithRivals> results, int newer, int total) {}

    /** Who a file says that its results belong to. */
    public record Owner(String id, PlayerName name, Optional<ZoneId> zone) {}

    private static final Comparator<StoredResult> OLDEST_FIRST =
            Comparator.comparing(StoredResult::playedAt).thenComparing(StoredResult::code);

    private final Database database;

    public ResultStore(Database database) {
        this.database = database;
    }

    static void save(Handle handle, long tableId, StoredResult result) {
        handle.execute(
                """
                INSERT INTO result (player_id, code, table_id, game, started_at, played_at, score, detail)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (player_id, code) DO UPDATE
                SET table_id = excluded.table_id, rivals = NULL,
                    played_at = excluded.played_at, score = excluded.score, detail = excluded.detail
                """,
                result.playerId(),
                result.code(),
                tableId,
                result.game(),
                result.startedAt().toEpochMilli(),
                result.playedAt().toEpochMilli(),
                result.score(),
                result.detail());
    }

    /** Passes the player's results, oldest first, to a reader that runs off the event loop. So do the other reads. */
    public <T> Future<T> read(String playerId, Function<List<WithRivals>, T> reader) {
        return database.read(handle -> results(handle, playerId, "TRUE"), reader);
    }

    public <T> Future<T> readGame(String playerId, String game, Function<List<WithRivals>, T> reader) {
        return database.read(handle -> results(handle, playerId, "game = ?", game), reader);
    }

    public <T> Future<T> readTable(String playerId, String code, Function<List<WithRivals>, T> reader) {
        return database.read(handle -> results(handle, playerId, "code = ?", code), reader);
    }

    /** Page 1 has the latest results. A number out of range gives the nearest page. */
    public <T> Future<T> readPage(String playerId, int number, int size, Function<Page, T> reader) {
        return database.read(
                handle -> {
                    int total = handle.select("SELECT count(*) FROM result WHERE player_id = ?", playerId)
                            .mapTo(Integer.class)
                            .one();
                    int newer = size * Math.min(Math.max(number, 1) - 1, Math.max(total - 1, 0) / size);
                    String onPage = """
                            code IN (SELECT code FROM result WHERE player_id = ?
                                     ORDER BY played_at DESC, code DESC LIMIT ? OFFSET ?)""";
                    return new Page(results(handle, playerId, onPage, playerId, size, newer), newer, total);
                },
                reader);
    }

    /** Sorted here, since the database would have to copy every detail to sort by time. */
    private static List<WithRivals> results(Handle handle, String playerId, String condition, Object... arguments) {
        return handle
                .select(
                        """
                        SELECT code, game, started_at, played_at, score, detail, coalesce(rivals, (
                            SELECT CAST(<json_list>(<json_fields>('name', name, 'score', other.score)) AS TEXT)
                            FROM result other JOIN player ON player.id = other.player_id
                            WHERE other.table_id = own.table_id AND other.player_id <> own.player_id), '[]')
                        FROM result own WHERE player_id = ? AND <condition>
                        """,
                        Stream.concat(Stream.of(playerId), Stream.of(arguments)).toArray())
                .define("condition", condition)
                .map((row, context) -> new WithRivals(
                        new StoredResult(
                                playerId,
                                row.getString(1),
                                row.getString(2),
                                Instant.ofEpochMilli(row.getLong(3)),
                                Instant.ofEpochMilli(row.getLong(4)),
                                row.getObject(5) == null ? OptionalInt.empty() : OptionalInt.of(row.getInt(5)),
                                row.getString(6)),
                        row.getString(7)))
                .stream()
                .sorted(Comparator.comparing(WithRivals::result, OLDEST_FIRST))
                .toList();
    }

    /**
     * Gives the results and decks to the device's player who came from this owner or has their name, or else to a new player.
     * A game that the player already has is left alone, unless it was itself imported and the file has it further on.
     * Decks are merged beforehand, so that the one writer is not kept from everyone else meanwhile.
     *
     * @return the player's id
     */
    public Future<String> importAll(
            String device, Owner owner, List<WithRivals> results, List<DeckStore.Incoming> decks) {
        return database.read(
                        handle -> heir(handle, device, owner)
                                .map(id -> DeckStore.wholeByOrigin(handle, id))
                                .orElse(Map.of()),
                        own -> decks.stream()
                                .map(deck -> DeckMerge.of(deck, Optional.ofNullable(own.get(deck.origin()))))
                                .toList())
                .compose(merges -> database.write(handle -> {
                    String playerId = heir(handle, device, owner)
                            .orElseGet(() -> PlayerStore.findOrAdd(handle, device, owner.name()));
                    handle.execute(
                            "UPDATE player SET origin = coalesce(origin, nullif(?, id)), zone = coalesce(zone, ?) WHERE id = ?",
                            owner.id(),
                            owner.zone().map(ZoneId::getId),
                            playerId);
                    importResults(handle, playerId, results);
                    merges.forEach(merge -> DeckStore.save(handle, playerId, merge));
                    return playerId;
                }));
    }

    /** The device's player who came from this owner, or else has their name. */
    private static Optional<String> heir(Handle handle, String device, Owner owner) {
        return handle.select("""
                        SELECT id FROM player JOIN device_player ON player_id = id
                        WHERE device = :device AND (:owner IN (id, origin) OR name_key = :name)
                        ORDER BY CASE WHEN :owner IN (id, origin) THEN 0 ELSE 1 END, name_key
                        """)
                .bind("device", device)
                .bind("owner", owner.id())
                .bind("name", owner.name().key())
                .mapTo(String.class)
                .findFirst();
    }

    private static void importResults(Handle handle, String playerId, List<WithRivals> results) {
        PreparedBatch batch = handle.prepareBatch("""
                INSERT INTO result (player_id, code, game, started_at, played_at, score, rivals, detail)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (player_id, code) DO UPDATE
                SET played_at = excluded.played_at, score = excluded.score, rivals = excluded.rivals,
                    detail = excluded.detail
                WHERE result.table_id IS NULL AND length(excluded.detail) > length(result.detail)
                """);
        for (WithRivals row : results) {
            StoredResult result = row.result();
            batch.add(
                    playerId,
                    result.code(),
                    result.game(),
                    result.startedAt().toEpochMilli(),
                    result.playedAt().toEpochMilli(),
                    result.score(),
                    row.rivals(),
                    result.detail());
        }
        batch.execute();
    }
}
