package brainyard.store;

import io.vertx.core.Future;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** What each player has played. */
public final class ResultStore {
    /** A result, and the others at its table as a JSON list of names, tags and scores. */
    public record WithRivals(StoredResult result, String rivals, boolean imported) {}

    private static final String OUTLINE = """
            SELECT code, played_at, octet_length(detail) + coalesce(octet_length(rivals), 0) FROM result WHERE player_id = ?
            """;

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

    public Future<Outline> outline(String playerId) {
        return database.read(handle -> outline(handle, playerId, handle.select(OUTLINE, playerId)));
    }

    public Future<Outline> outlineOfGame(String playerId, String game) {
        return database.read(
                handle -> outline(handle, playerId, handle.select(OUTLINE + "AND game = ?", playerId, game)));
    }

    public Future<Outline> outlineOfTable(String playerId, String code) {
        return database.read(
                handle -> outline(handle, playerId, handle.select(OUTLINE + "AND code = ?", playerId, code)));
    }

    private static Outline outline(Handle handle, String playerId, Query query) {
        record Timed(long playedAt, Outline.Line line) {}
        List<Outline.Line> lines = query
                .map((row, context) -> new Timed(row.getLong(2), Outline.Line.of(row.getString(1), row.getInt(3))))
                .stream()
                .sorted(Comparator.comparingLong(Timed::playedAt)
                        .thenComparing(timed -> timed.line().code()))
                .map(Timed::line)
                .toList();
        return new Outline(lines, Identities.housemates(handle, playerId));
    }

    /** In the order of the batch, without any that have been deleted since. */
    public Future<List<WithRivals>> read(String playerId, Outline.Batch batch) {
        List<String> codes = batch.codes();
        return database.read(handle -> {
            Map<String, WithRivals> byCode = handle.select(
                            """
                        SELECT code, game, started_at, played_at, score, detail, table_id IS NULL, coalesce(rivals, (
                            SELECT CAST(<json_list>(<json_fields>(
                                'name', name, 'tag', substr(coalesce(origin, player.id), 1, 8), 'score', other.score)
                                ORDER BY player.id) AS TEXT)
                            FROM result other JOIN player ON player.id = other.player_id
                            WHERE other.table_id = own.table_id AND other.player_id != own.player_id), '[]')
                        FROM result own WHERE player_id = ? AND code IN (<codes>)
                        """,
                            Stream.concat(Stream.of(playerId), codes.stream()).toArray())
                    .define("codes", String.join(",", Collections.nCopies(codes.size(), "?")))
                    .map((row, context) -> new WithRivals(
                            new StoredResult(
                                    playerId,
                                    row.getString(1),
                                    row.getString(2),
                                    Instant.ofEpochMilli(row.getLong(3)),
                                    Instant.ofEpochMilli(row.getLong(4)),
                                    row.getObject(5) == null ? OptionalInt.empty() : OptionalInt.of(row.getInt(5)),
                                    row.getString(6)),
                            row.getString(8),
                            row.getBoolean(7)))
                    .collectToMap(found -> found.result().code(), found -> found);
            return codes.stream().map(byCode::get).filter(Objects::nonNull).toList();
        });
    }
}
