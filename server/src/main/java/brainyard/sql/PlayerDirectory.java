package brainyard.sql;

import brainyard.household.Player;
import brainyard.household.PlayerName;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The operator's list of every player. */
public record PlayerDirectory(Database database) {
    public record Listed(Player player, int games, Optional<Instant> lastPlayed) {}

    /** The players with this id or name, or all of them if it is empty. Whoever played last comes first. */
    public List<Listed> search(String wanted) {
        return database.query(handle -> handle.select("""
                        SELECT player.*, count(code) AS games, max(played_at) AS last_played
                        FROM player LEFT JOIN result ON player_id = id
                        WHERE ? IN ('', id) OR id IN (SELECT player_id FROM device_player WHERE name_key = ?)
                        GROUP BY id ORDER BY last_played DESC NULLS LAST
                        """, wanted, PlayerName.keyOf(wanted))
                .map((row, context) -> new Listed(
                        SqlPlayerRows.PLAYER.map(row, context).toPlayer(),
                        row.getInt("games"),
                        row.getInt("games") == 0 ? Optional.empty() : Optional.of(Columns.time(row, "last_played"))))
                .list());
    }
}
