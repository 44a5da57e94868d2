package brainyard.sql;

import brainyard.store.MemberRows;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;

record SqlMemberRows(Handle handle) implements MemberRows {

    private static final RowMapper<Membership> MEMBERSHIP = (row, context) -> new Membership(
            row.getString("device"),
            row.getString("player_id"),
            row.getString("name_key"),
            row.getInt("added"),
            Columns.number(row, "picked"));

    @Override
    public List<Membership> ofDevice(String device) {
        return handle.select("SELECT * FROM device_player WHERE device = ? ORDER BY added", device)
                .map(MEMBERSHIP)
                .list();
    }

    @Override
    public List<Membership> ofPlayer(String playerId) {
        return handle.select("SELECT * FROM device_player WHERE player_id = ?", playerId)
                .map(MEMBERSHIP)
                .list();
    }

    @Override
    public void put(Membership row) {
        Object[] values = {row.nameKey(), row.added(), row.picked(), row.device(), row.playerId()};
        if (handle.execute(
                        "UPDATE device_player SET name_key = ?, added = ?, picked = ? WHERE device = ? AND player_id = ?",
                        values)
                == 0) {
            handle.execute(
                    "INSERT INTO device_player (name_key, added, picked, device, player_id) VALUES (?, ?, ?, ?, ?)",
                    values);
        }
    }

    @Override
    public void delete(String device, String playerId) {
        handle.execute("DELETE FROM device_player WHERE device = ? AND player_id = ?", device, playerId);
    }
}
