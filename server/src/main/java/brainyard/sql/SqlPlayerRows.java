package brainyard.sql;

import brainyard.store.PlayerRows;
import brainyard.store.StoredPlayer;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;

record SqlPlayerRows(Handle handle) implements PlayerRows {

    static final RowMapper<StoredPlayer> PLAYER = (row, context) -> new StoredPlayer(
            row.getString("id"),
            Columns.name(row),
            row.getInt("face"),
            Columns.text(row, "zone").map(ZoneId::of),
            Columns.text(row, "link_hash"),
            Columns.text(row, "origin").orElse(row.getString("id")));

    @Override
    public Optional<StoredPlayer> find(String id) {
        return handle.select("SELECT * FROM player WHERE id = ?", id)
                .map(PLAYER)
                .findOne();
    }

    @Override
    public Optional<StoredPlayer> withLink(String linkHash) {
        return handle.select("SELECT * FROM player WHERE link_hash = ?", linkHash)
                .map(PLAYER)
                .findOne();
    }

    @Override
    public List<StoredPlayer> onDevice(String device) {
        return handle.select(
                        "SELECT player.* FROM player JOIN device_player ON player_id = id WHERE device = ? ORDER BY added",
                        device)
                .map(PLAYER)
                .list();
    }

    @Override
    public void put(StoredPlayer player) {
        handle.execute(
                """
                INSERT INTO player (id, name, number, face, zone, link_hash, origin) VALUES (?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET name = excluded.name, number = excluded.number, face = excluded.face,
                  zone = excluded.zone, link_hash = excluded.link_hash, origin = excluded.origin
                """,
                player.id(),
                player.name().text().orElse(""),
                player.name().number().map(OptionalInt::of).orElse(OptionalInt.empty()),
                player.face(),
                player.zone().map(ZoneId::getId),
                player.linkHash(),
                player.origin());
    }

    @Override
    public void delete(String id) {
        handle.execute("DELETE FROM player WHERE id = ?", id);
    }

    @Override
    public List<String> aliases(String id) {
        return handle.select("SELECT alias FROM player_alias WHERE player_id = ? ORDER BY alias", id)
                .mapTo(String.class)
                .list();
    }

    @Override
    public void putAlias(String id, String alias) {
        handle.execute("INSERT INTO player_alias VALUES (?, ?) ON CONFLICT (player_id, alias) DO NOTHING", id, alias);
    }

    @Override
    public List<LocalDate> drillDays(String id) {
        return handle.select("SELECT day FROM drill_day WHERE player_id = ? ORDER BY day", id)
                .mapTo(String.class)
                .map(LocalDate::parse)
                .list();
    }

    @Override
    public void putDrillDay(String id, LocalDate day) {
        handle.execute(
                "INSERT INTO drill_day VALUES (?, ?) ON CONFLICT (player_id, day) DO NOTHING", id, day.toString());
    }
}
