package brainyard.store;

import brainyard.game.Refusal;
import io.vertx.core.Future;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;

/** Players, and the devices that act for them. */
public final class PlayerStore {
    /** A line in the operator's list of players. */
    public record Listed(Player player, int games, Optional<Instant> lastPlayed) {}

    static final RowMapper<Player> PLAYER = (row, context) -> new Player(
            row.getString("id"),
            row.getString("name"),
            row.getInt("face"),
            Optional.ofNullable(row.getString("zone")).map(ZoneId::of),
            row.getString("link_hash") != null);
    private static final String OF_DEVICE =
            "SELECT player.* FROM player JOIN device_player ON player_id = id WHERE device = ? ";

    private final Database database;

    public PlayerStore(Database database) {
        this.database = database;
    }

    /** The id of the device's player of this name, who is created if there is none. */
    static String findOrAdd(Handle handle, String device, PlayerName name) {
        return named(handle, device, name).orElseGet(() -> {
            String id = UUID.randomUUID().toString();
            handle.execute(
                    "INSERT INTO player (id, name, face) SELECT ?, ?, coalesce(max(added) + 1, 0) FROM device_player WHERE device = ?",
                    id,
                    name.text(),
                    device);
            attach(handle, device, id, name);
            return id;
        });
    }

    private static Optional<String> named(Handle handle, String device, PlayerName name) {
        return handle.select(
                        "SELECT player_id FROM device_player WHERE device = ? AND name_key = ?", device, name.key())
                .mapTo(String.class)
                .findOne();
    }

    static void attach(Handle handle, String device, String id, PlayerName name) {
        handle.execute("""
                INSERT INTO device_player (device, name_key, player_id, added)
                SELECT ?, ?, ?, coalesce(max(added) + 1, 0) FROM device_player WHERE device = ?
                """, device, name.key(), id, device);
    }

    public Future<Household> household(String device) {
        return database.read(handle -> new Household(
                handle.select(OF_DEVICE + "ORDER BY added", device).map(PLAYER).list(),
                handle.select(OF_DEVICE + "AND picked IS NOT NULL ORDER BY picked", device)
                        .map(PLAYER)
                        .list()));
    }

    public Future<Optional<Player>> find(String id) {
        return database.read(handle -> handle.select("SELECT * FROM player WHERE id = ?", id)
                .map(PLAYER)
                .findOne());
    }

    public Future<Optional<Player>> findByLink(String linkHash) {
        return database.read(handle -> handle.select("SELECT * FROM player WHERE link_hash = ?", linkHash)
                .map(PLAYER)
                .findOne());
    }

    /** The players with this id or name, or all of them if it is empty. */
    public Future<List<Listed>> search(String wanted) {
        return database.read(handle -> handle.select("""
                        SELECT player.*, count(code) AS games, max(played_at) AS last_played
                        FROM player LEFT JOIN result ON player_id = id
                        WHERE ? IN ('', id) OR id IN (SELECT player_id FROM device_player WHERE name_key = ?)
                        GROUP BY id ORDER BY last_played DESC NULLS LAST
                        """, wanted, PlayerName.keyOf(wanted))
                .map((row, context) -> new Listed(
                        PLAYER.map(row, context),
                        row.getInt("games"),
                        row.getInt("games") == 0
                                ? Optional.empty()
                                : Optional.of(Instant.ofEpochMilli(row.getLong("last_played")))))
                .list());
    }

    /** Adds and picks a player of this name, or just picks the one that the device has. Returns their id. */
    public Future<String> add(String device, PlayerName name) {
        return database.write(handle -> {
            String id = findOrAdd(handle, device, name);
            pick(handle, device, id);
            return id;
        });
    }

    public Future<?> setPicked(String device, String id, boolean picked) {
        return database.write(handle -> picked
                ? pick(handle, device, id)
                : handle.execute(
                        "UPDATE device_player SET picked = NULL WHERE device = ? AND player_id = ?", device, id));
    }

    /** Picks exactly the device's players of these names, and notes the time zone that the device is in. */
    public Future<?> startedPlaying(String device, List<PlayerName> names, Optional<ZoneId> zone) {
        return database.write(handle -> {
            handle.execute("UPDATE device_player SET picked = NULL WHERE device = ?", device);
            names.forEach(name -> named(handle, device, name).ifPresent(id -> pick(handle, device, id)));
            return handle.execute(
                    "UPDATE player SET zone = coalesce(?, zone) WHERE id IN (SELECT player_id FROM device_player WHERE device = ?)",
                    zone.map(ZoneId::getId),
                    device);
        });
    }

    static int pick(Handle handle, String device, String id) {
        return handle.execute("""
                UPDATE device_player SET picked = (SELECT coalesce(max(picked) + 1, 0) FROM device_player WHERE device = ?)
                WHERE device = ? AND player_id = ? AND picked IS NULL
                """, device, device, id);
    }

    /** Gives the player this name, adds them to the device if they are not on it, and picks them there. */
    public Future<?> nameOnDevice(String device, String id, PlayerName name) {
        return database.write(handle -> {
            List<String> devices = devicesOf(handle, id);
            requireFree(handle, device, id, name, "This device");
            devices.forEach(other -> requireFree(handle, other, id, name, "Another of their devices"));
            handle.execute("UPDATE player SET name = ? WHERE id = ?", name.text(), id);
            handle.execute("UPDATE device_player SET name_key = ? WHERE player_id = ?", name.key(), id);
            if (!devices.contains(device)) {
                attach(handle, device, id, name);
            }
            return pick(handle, device, id);
        });
    }

    static List<String> devicesOf(Handle handle, String id) {
        return handle.select("SELECT device FROM device_player WHERE player_id = ?", id)
                .mapTo(String.class)
                .list();
    }

    private static void requireFree(Handle handle, String device, String id, PlayerName name, String which) {
        if (named(handle, device, name).filter(holder -> !holder.equals(id)).isPresent()) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    which + " already has a player called " + name.text() + ". Choose another name.");
        }
    }

    public Future<?> setFace(String id, int face) {
        return database.write(handle -> handle.execute("UPDATE player SET face = ? WHERE id = ?", face, id));
    }

    public Future<?> replaceLink(String id, String linkHash) {
        return database.write(handle -> handle.execute("UPDATE player SET link_hash = ? WHERE id = ?", linkHash, id));
    }

    /**
     * Deletes the player, their results, and the tables that they leave empty or, on a shared device, unfinished. At
     * any other table their seat stays without a name.
     */
    public Future<?> delete(String id) {
        return database.write(handle -> {
            handle.execute("""
                    DELETE FROM game_table WHERE id IN (SELECT table_id FROM seat WHERE player_id = ?)
                      AND (seating = 'SHARED' OR finished_at IS NOT NULL)
                      AND (finished_at IS NULL
                           OR NOT EXISTS (SELECT 1 FROM seat WHERE table_id = game_table.id AND player_id <> ?))
                    """, id, id);
            return handle.execute("DELETE FROM player WHERE id = ?", id);
        });
    }
}
