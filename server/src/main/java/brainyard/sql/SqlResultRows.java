package brainyard.sql;

import static java.util.stream.Collectors.toMap;

import brainyard.store.ResultRows;
import brainyard.store.StoredResult;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.statement.PreparedBatch;

record SqlResultRows(Handle handle) implements ResultRows {

    private static final String LINES =
            "SELECT code, played_at, octet_length(detail) + coalesce(octet_length(rivals), 0) FROM result WHERE player_id = ?";

    private static final RowMapper<Line> LINE =
            (row, context) -> new Line(row.getString(1), row.getLong(2), row.getInt(3));

    private static final String PUT = """
            INSERT INTO result (player_id, code, game, started_at, played_at, score, detail, table_id, rivals)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (player_id, code) DO UPDATE SET game = excluded.game, started_at = excluded.started_at,
              played_at = excluded.played_at, score = excluded.score, detail = excluded.detail,
              table_id = excluded.table_id, rivals = excluded.rivals
            """;

    @Override
    public List<Line> lines(String playerId) {
        return handle.select(LINES, playerId).map(LINE).list();
    }

    @Override
    public List<Line> linesOfGame(String playerId, String game) {
        return handle.select(LINES + " AND game = ?", playerId, game).map(LINE).list();
    }

    @Override
    public int count(String playerId) {
        return handle.select("SELECT count(*) FROM result WHERE player_id = ?", playerId)
                .mapTo(Integer.class)
                .one();
    }

    @Override
    public Map<String, StoredResult> find(String playerId, List<String> codes) {
        return among(
                        "SELECT code, game, started_at, played_at, score, detail, table_id, rivals FROM result WHERE player_id = ? AND code IN (<keys>)",
                        playerId,
                        codes,
                        (row, context) -> new StoredResult(
                                playerId,
                                row.getString(1),
                                row.getString(2),
                                Instant.ofEpochMilli(row.getLong(3)),
                                Instant.ofEpochMilli(row.getLong(4)),
                                row.getObject(5) == null ? OptionalInt.empty() : OptionalInt.of(row.getInt(5)),
                                row.getString(6),
                                row.getObject(7) == null ? OptionalLong.empty() : OptionalLong.of(row.getLong(7)),
                                Optional.ofNullable(row.getString(8))))
                .stream()
                .collect(toMap(StoredResult::code, result -> result));
    }

    @Override
    public List<Score> otherScores(String playerId, List<Long> tableIds) {
        return among(
                "SELECT player.*, table_id, score FROM result JOIN player ON id = player_id WHERE player_id != ? AND table_id IN (<keys>) ORDER BY id",
                playerId,
                tableIds,
                (row, context) -> new Score(
                        row.getLong("table_id"),
                        SqlPlayerRows.PLAYER.map(row, context),
                        Columns.number(row, "score").stream().boxed().findFirst()));
    }

    private <T> List<T> among(String query, String playerId, List<?> keys, RowMapper<T> mapper) {
        return keys.isEmpty()
                ? List.of()
                : handle.select(
                                query,
                                Stream.concat(Stream.of(playerId), keys.stream())
                                        .toArray())
                        .define("keys", Columns.placeholders(keys.size()))
                        .map(mapper)
                        .list();
    }

    @Override
    public List<Key> withRivalsHolding(String device, String text) {
        return handle.select(
                        "SELECT player_id, code FROM device_player JOIN result USING (player_id) WHERE device = ? AND rivals <> '[]' AND rivals LIKE ?",
                        device,
                        "%" + text + "%")
                .map((row, context) -> new Key(row.getString(1), row.getString(2)))
                .list();
    }

    /** A move changes one result, for which a batch would cost more than it saves. */
    @Override
    public void put(List<StoredResult> results) {
        if (results.size() == 1) {
            handle.execute(PUT, values(results.get(0)));
        } else if (!results.isEmpty()) {
            PreparedBatch batch = handle.prepareBatch(PUT);
            results.forEach(result -> batch.add(values(result)));
            batch.execute();
        }
    }

    private static Object[] values(StoredResult result) {
        return new Object[] {
            result.playerId(),
            result.code(),
            result.game(),
            result.startedAt().toEpochMilli(),
            result.playedAt().toEpochMilli(),
            result.score(),
            result.detail(),
            result.tableId(),
            result.rivals()
        };
    }

    @Override
    public void reassign(String playerId, String heir) {
        handle.execute("UPDATE result SET player_id = ? WHERE player_id = ?", heir, playerId);
    }

    @Override
    public void delete(String playerId, String code) {
        handle.execute("DELETE FROM result WHERE player_id = ? AND code = ?", playerId, code);
    }

    @Override
    public void deleteAll(String playerId) {
        handle.execute("DELETE FROM result WHERE player_id = ?", playerId);
    }
}
