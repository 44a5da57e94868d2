package brainyard.store;

import io.vertx.core.Future;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** What each player has played. */
public final class ResultStore {
    /** A result, and the others at its table as a JSON list of names, tags and scores. */
    public record WithRivals(StoredResult result, String rivals) {}

    /**
     * A stretch of a player's results.
     *
     * @param number from 1, which has the latest
     */
    public record Page(List<WithRivals> results, int number, int pages) {}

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
                    int pages = Math.max(1, (total + size - 1) / size);
                    int nearest = Math.max(1, Math.min(number, pages));
                    String onPage = """
                            code IN (SELECT code FROM result WHERE player_id = ?
                                     ORDER BY played_at DESC, code DESC LIMIT ? OFFSET ?)""";
                    return new Page(
                            results(handle, playerId, onPage, playerId, size, size * (nearest - 1)), nearest, pages);
                },
                reader);
    }

    /** Sorted here, since the database would have to copy every detail to sort by time. */
    private static List<WithRivals> results(Handle handle, String playerId, String condition, Object... arguments) {
        return handle
                .select(
                        """
                        SELECT code, game, started_at, played_at, score, detail, coalesce(rivals, (
                            SELECT CAST(<json_list>(<json_fields>(
                                'name', name, 'tag', substr(coalesce(origin, player.id), 1, 8), 'score', other.score) ORDER BY player.id) AS TEXT)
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
}
