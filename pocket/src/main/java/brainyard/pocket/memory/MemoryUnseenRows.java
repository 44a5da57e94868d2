package brainyard.pocket.memory;

import brainyard.store.UnseenRows;
import brainyard.store.UnseenRows.Unseen;
import java.util.List;
import java.util.Optional;

record MemoryUnseenRows(MemoryTransaction all, Rows<Unseen, Unseen> rows) implements UnseenRows {

    @Override
    public List<Unseen> ofTable(long tableId) {
        return rows.where(row -> row.tableId() == tableId).toList();
    }

    @Override
    public List<Unseen> ofPlayer(String playerId) {
        return rows.where(row -> row.playerId().equals(Optional.of(playerId))).toList();
    }

    List<Unseen> ofHost(String device) {
        return rows.where(row -> row.device().equals(Optional.of(device))).toList();
    }

    @Override
    public void add(Unseen unseen) {
        all.tables().require(unseen.tableId());
        unseen.playerId().ifPresent(all.players()::require);
        rows.put(unseen, unseen);
    }

    @Override
    public void delete(Unseen unseen) {
        rows.delete(unseen);
    }
}
