package brainyard.store;

import brainyard.game.Refusal;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import io.vertx.core.Future;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    /** The id of the device's player, who is created if they are given by a name that nobody there has. */
    static String findOrAdd(Handle handle, String device, PlayerRef meant) {
        if (meant instanceof PlayerRef.Named by) {
            return named(handle, device, by.name()).orElseGet(() -> insert(handle, device, by.name()));
        }
        String id = ((PlayerRef.Known) meant).id();
        requireOnDevice(handle, device, id);
        return id;
    }

    static String insert(Handle handle, String device, PlayerName name) {
        String id = UUID.randomUUID().toString();
        handle.execute(
                "INSERT INTO player (id, name, face) SELECT ?, ?, coalesce(max(added) + 1, 0) FROM device_player WHERE device = ?",
                id,
                name.text(),
                device);
        attach(handle, device, id, name);
        return id;
    }

    static void requireOnDevice(Handle handle, String device, String id) {
        if (!devicesOf(handle, id).contains(device)) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    "That player has been deleted, or removed from this device. Check who is playing.");
        }
    }

    static Optional<String> named(Handle handle, String device, PlayerName name) {
        return handle.select(
                        "SELECT player_id FROM device_player WHERE device = ? AND name_key = ?", device, name.key())
                .mapTo(String.class)
                .findOne();
    }

    static void attach(Handle handle, String device, String id, PlayerName name) {
        Quotas.requireRoomForPlayer(handle, device, id);
        handle.execute("""
                INSERT INTO device_player (device, name_key, player_id, added)
                SELECT ?, ?, ?, coalesce(max(added) + 1, 0) FROM device_player WHERE device = ?
                """, device, name.key(), id, device);
    }

    public Future<Household> household(String device) {
        return database.read(handle -> household(handle, device));
    }

    static Household household(Handle handle, String device) {
        return new Household(
                handle.select(OF_DEVICE + "ORDER BY added", device).map(PLAYER).list(),
                handle.select(OF_DEVICE + "AND picked IS NOT NULL ORDER BY picked", device)
                        .map(PLAYER)
                        .list());
    }

    public Future<Optional<Player>> find(String id) {
        return database.read(handle -> find(handle, id));
    }

    static Optional<Player> find(Handle handle, String id) {
        return handle.select("SELECT * FROM player WHERE id = ?", id)
                .map(PLAYER)
                .findOne();
    }

    /** The ids by which files know the player. The first is the one that they were first known by. */
    public Future<List<String>> identities(String id) {
        return database.read(handle -> Identities.of(handle, id));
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
            String id = findOrAdd(handle, device, new PlayerRef.Named(name));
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

    /** Picks exactly these of the device's players, and notes the time zone that the device is in. */
    public Future<?> startedPlaying(String device, List<PlayerRef> players, Optional<ZoneId> zone) {
        return database.write(handle -> {
            handle.execute("UPDATE device_player SET picked = NULL WHERE device = ?", device);
            Household household = household(handle, device);
            players.forEach(meant -> household.find(meant).ifPresent(player -> pick(handle, device, player.id())));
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

    public Future<?> rename(String device, String id, PlayerName name) {
        return database.write(handle -> rename(handle, device, id, name));
    }

    private static int rename(Handle handle, String device, String id, PlayerName name) {
        requireFree(handle, device, id, name, "This device");
        devicesOf(handle, id).forEach(other -> requireFree(handle, other, id, name, "Another of their devices"));
        handle.execute("UPDATE device_player SET name_key = ? WHERE player_id = ?", name.key(), id);
        return handle.execute("UPDATE player SET name = ? WHERE id = ?", name.text(), id);
    }

    /** Gives the player this name, adds them to the device if they are not on it, and picks them there. */
    public Future<?> addToDevice(String device, String id, PlayerName name) {
        return database.write(handle -> {
            rename(handle, device, id, name);
            if (!devicesOf(handle, id).contains(device)) {
                attach(handle, device, id, name);
            }
            return pick(handle, device, id);
        });
    }

    public Future<Integer> countDevices(String id) {
        return database.read(handle -> devicesOf(handle, id).size());
    }

    /** Refuses if that would leave no way back to the player. */
    public Future<?> removeFromDevice(String device, String id) {
        return database.write(handle -> {
            handle.execute("DELETE FROM device_player WHERE device = ? AND player_id = ?", device, id);
            if (devicesOf(handle, id).isEmpty()
                    && find(handle, id).filter(player -> !player.hasLink()).isPresent()) {
                throw new Refusal(
                        Refusal.Kind.CONFLICT,
                        "This is their only device, so their progress would be lost. Make a private link first.");
            }
            return true;
        });
    }

    /** Also cancels the private link, which any of those devices may still hold. */
    public Future<?> removeFromOtherDevices(String device, String id) {
        return database.write(handle -> {
            requireOnDevice(handle, device, id);
            handle.execute("UPDATE player SET link_hash = NULL WHERE id = ?", id);
            return handle.execute("DELETE FROM device_player WHERE player_id = ? AND device != ?", id, device);
        });
    }

    static List<String> devicesOf(Handle handle, String id) {
        return handle.select("SELECT device FROM device_player WHERE player_id = ?", id)
                .mapTo(String.class)
                .list();
    }

    static void requireFree(Handle handle, String device, String id, PlayerName name, String which) {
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
     * Deletes the player, their results, their name in others' imported games, and the tables that are left with nobody
     * to come back to them. At any other table their seat stays without a name.
     *
     * @param withdrawnFrom the tables at which nobody is waiting for them any more
     * @return false, with nothing deleted, if they have been seated at another meanwhile
     */
    public Future<Boolean> delete(String id, Set<String> withdrawnFrom) {
        return database.write(handle -> {
            if (!withdrawnFrom.containsAll(TableListStore.awaiting(handle, id))) {
                return false;
            }
            handle.execute("""
                    DELETE FROM game_table WHERE id IN (SELECT table_id FROM seat WHERE player_id = ?)
                    AND (seating = 'SHARED' OR finished_at IS NOT NULL)
                    AND NOT EXISTS (SELECT 1 FROM seat WHERE table_id = game_table.id AND player_id != ?)
                    """, id, id);
            Identities.forget(handle, id);
            handle.execute("DELETE FROM player WHERE id = ?", id);
            return true;
        });
    }
}
