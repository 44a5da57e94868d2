package brainyard.sql;

import brainyard.store.UnseenRows;
import java.util.List;
import org.jdbi.v3.core.Handle;

record SqlUnseenRows(Handle handle) implements UnseenRows {

    @Override
    public List<Unseen> ofTable(long tableId) {
        return list("SELECT * FROM unseen_result WHERE table_id = ?", tableId);
    }

    @Override
    public List<Unseen> ofPlayer(String playerId) {
        return list("SELECT * FROM unseen_result WHERE player_id = ?", playerId);
    }

    private List<Unseen> list(String query, Object key) {
        return handle.select(query, key)
                .map((row, context) -> new Unseen(
                        row.getLong("table_id"), Columns.text(row, "player_id"), Columns.text(row, "device")))
                .list();
    }

    @Override
    public void add(Unseen unseen) {
        handle.execute(
                "INSERT INTO unseen_result (table_id, player_id, device) VALUES (?, ?, ?)",
                unseen.tableId(),
                unseen.playerId(),
                unseen.device());
    }

    @Override
    public void delete(Unseen unseen) {
        handle.execute(
                "DELETE FROM unseen_result WHERE table_id = ? AND coalesce(player_id, device) = ?",
                unseen.tableId(),
                unseen.playerId().or(unseen::device));
    }
}
