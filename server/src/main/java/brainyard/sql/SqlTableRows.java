package brainyard.sql;

import brainyard.game.Seating;
import brainyard.store.StoredTable.Changes;
import brainyard.store.StoredTable.Entry;
import brainyard.store.StoredTable.Header;
import brainyard.store.StoredTable.SeatRow;
import brainyard.store.TableRows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;

record SqlTableRows(Handle handle) implements TableRows {

    private static final String LAST_PLAYED =
            "coalesce((SELECT made_at FROM log_entry WHERE table_id = id ORDER BY seq DESC LIMIT 1), created_at)";

    private static final String LISTED =
            "SELECT id, code, seating, host_plays, finished_at IS NOT NULL AS finished, " + LAST_PLAYED + """
             AS last_played,
              (SELECT string_agg(coalesce(player_id, ''), ' ' ORDER BY seat) FROM seat WHERE table_id = id) AS players
            FROM game_table
            """;

    /** A list of ids goes between these two. Only the tables that are kept have their seats read. */
    private static final String LATEST_AMONG = LISTED + "WHERE id IN (SELECT id FROM game_table WHERE id IN ";

    private static final String LATEST_FIRST = " ORDER BY " + LAST_PLAYED + " DESC, id DESC LIMIT ?)";

    @Override
    public Optional<Long> idOf(String code) {
        return handle.select("SELECT id FROM game_table WHERE code = ?", code)
                .mapTo(Long.class)
                .findOne();
    }

    @Override
    public long add(Header header) {
        return handle.select(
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
    }

    @Override
    public Optional<Header> header(long id) {
        return handle.select("SELECT * FROM game_table WHERE id = ?", id)
                .map((row, context) -> new Header(
                        row.getString("code"),
                        row.getString("game"),
                        row.getInt("rules_version"),
                        row.getString("setup"),
                        Seating.valueOf(row.getString("seating")),
                        row.getInt("capacity"),
                        row.getString("host"),
                        row.getBoolean("host_plays"),
                        Columns.time(row, "created_at")))
                .findOne();
    }

    @Override
    public Optional<Changes> changes(long id, int from) {
        return handle.select("SELECT host_seen_at FROM game_table WHERE id = ?", id)
                .map((row, context) -> Columns.time(row, "host_seen_at"))
                .findOne()
                .map(hostSeenAt -> new Changes(seats(id), log(id, from), hostSeenAt));
    }

    private List<Entry> log(long id, int from) {
        return handle.select("SELECT * FROM log_entry WHERE table_id = ? AND seq >= ? ORDER BY seq", id, from)
                .map((row, context) -> new Entry(
                        row.getInt("seq"),
                        Columns.number(row, "seat"),
                        row.getString("move"),
                        Columns.time(row, "made_at")))
                .list();
    }

    @Override
    public List<SeatRow> seats(long id) {
        return handle.select("""
                SELECT id, name, number, coalesce(face, seat) AS face, taken_from,
                  (SELECT string_agg(device, ' ') FROM device_player WHERE player_id = player.id) AS devices
                FROM seat LEFT JOIN player ON player.id = seat.player_id WHERE table_id = ? ORDER BY seat
                """, id)
                .map((row, context) -> new SeatRow(
                        Columns.text(row, "id").orElse(""),
                        row.getString("id") == null ? Optional.empty() : Optional.of(Columns.name(row)),
                        row.getInt("face"),
                        Set.copyOf(words(row, "devices")),
                        Set.copyOf(words(row, "taken_from"))))
                .list();
    }

    private static List<String> words(ResultSet row, String column) throws SQLException {
        return Columns.text(row, column)
                .map(spaced -> List.of(spaced.split(" ", -1)))
                .orElse(List.of());
    }

    @Override
    public void addSeat(long id, int seat, String playerId, Set<String> takenFrom) {
        handle.execute(
                "INSERT INTO seat (table_id, seat, player_id, taken_from) VALUES (?, ?, ?, nullif(?, ''))",
                id,
                seat,
                playerId,
                String.join(" ", takenFrom));
    }

    @Override
    public void reseat(String playerId, Optional<String> heir) {
        handle.execute("UPDATE seat SET player_id = ? WHERE player_id = ?", heir, playerId);
    }

    @Override
    public int countSeatsOf(String playerId) {
        return handle.select("SELECT count(*) FROM seat WHERE player_id = ?", playerId)
                .mapTo(Integer.class)
                .one();
    }

    @Override
    public boolean append(long id, Entry entry) {
        return handle.execute(
                        "INSERT INTO log_entry VALUES (?, ?, ?, ?, ?) ON CONFLICT (table_id, seq) DO NOTHING",
                        id,
                        entry.seq(),
                        entry.seat(),
                        entry.move(),
                        entry.madeAt().toEpochMilli())
                > 0;
    }

    @Override
    public void setFinished(long id, Instant time) {
        handle.execute("UPDATE game_table SET finished_at = ? WHERE id = ?", time.toEpochMilli(), id);
    }

    @Override
    public void setHostSeen(long id, Instant time) {
        handle.execute("UPDATE game_table SET host_seen_at = ? WHERE id = ?", time.toEpochMilli(), id);
    }

    @Override
    public void delete(List<Long> ids) {
        if (!ids.isEmpty()) {
            handle.createUpdate("DELETE FROM game_table WHERE id IN (<keys>)")
                    .bindList("keys", ids)
                    .execute();
        }
    }

    @Override
    public List<Listed> latestUnfinishedOnDevice(String device, int most) {
        return list(
                LATEST_AMONG
                        + "(SELECT table_id FROM device_player JOIN seat USING (player_id) WHERE device = ?) AND finished_at IS NULL"
                        + LATEST_FIRST,
                device,
                most);
    }

    @Override
    public List<Listed> latestUnseenOnDevice(String device, int most) {
        return list(LATEST_AMONG + """
 (SELECT table_id FROM device_player own JOIN unseen_result USING (player_id) WHERE own.device = ?
  UNION SELECT table_id FROM unseen_result WHERE device = ?)""" + LATEST_FIRST, device, device, most);
    }

    @Override
    public List<Listed> ofPlayer(String playerId) {
        return list(LISTED + "WHERE id IN (SELECT table_id FROM seat WHERE player_id = ?)", playerId);
    }

    @Override
    public List<Listed> unfinishedOfPlayer(String playerId) {
        return list(
                LISTED + "WHERE id IN (SELECT table_id FROM seat WHERE player_id = ?) AND finished_at IS NULL",
                playerId);
    }

    @Override
    public List<Listed> unfinishedOfHost(String device) {
        return list(LISTED + "WHERE host = ? AND finished_at IS NULL AND seating = 'SEPARATE'", device);
    }

    private List<Listed> list(String query, Object... arguments) {
        return handle.select(query, arguments)
                .map((row, context) -> new Listed(
                        row.getLong("id"),
                        row.getString("code"),
                        Seating.valueOf(row.getString("seating")),
                        row.getBoolean("host_plays"),
                        row.getBoolean("finished"),
                        Columns.time(row, "last_played"),
                        words(row, "players")))
                .list();
    }

    @Override
    public int countUnfinishedOfHost(String device) {
        return handle.select(
                        "SELECT count(*) FROM game_table WHERE host = ? AND finished_at IS NULL AND seating = 'SEPARATE'",
                        device)
                .mapTo(Integer.class)
                .one();
    }
}
