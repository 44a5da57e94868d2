package brainyard.sql;

import brainyard.store.DeckRows;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.statement.PreparedBatch;

record SqlDeckRows(Handle handle) implements DeckRows {

    /** A batch holds several times the size of its rows in memory. */
    private static final int ANSWERS_IN_A_BATCH = 1000;

    private static final RowMapper<StoredDeck> DECK = (row, context) -> new StoredDeck(
            row.getString("id"),
            row.getString("player_id"),
            row.getString("origin"),
            row.getInt("added"),
            row.getString("state"));

    @Override
    public Optional<StoredDeck> find(String id) {
        return handle.select("SELECT * FROM deck WHERE id = ?", id).map(DECK).findOne();
    }

    @Override
    public Optional<StoredDeck> withOrigin(String playerId, String origin) {
        return handle.select("SELECT * FROM deck WHERE player_id = ? AND origin = ?", playerId, origin)
                .map(DECK)
                .findOne();
    }

    @Override
    public List<Listed> ofPlayer(String playerId) {
        return handle.select("SELECT id, origin FROM deck WHERE player_id = ? ORDER BY added", playerId)
                .map((row, context) -> new Listed(row.getString(1), row.getString(2)))
                .list();
    }

    @Override
    public int nextPlace(String playerId) {
        return handle.select("SELECT coalesce(max(added) + 1, 0) FROM deck WHERE player_id = ?", playerId)
                .mapTo(Integer.class)
                .one();
    }

    @Override
    public List<String> onDevice(String device) {
        return handle.select(
                        "SELECT id FROM device_player JOIN deck USING (player_id) WHERE device = ? ORDER BY device_player.added, deck.added",
                        device)
                .mapTo(String.class)
                .list();
    }

    @Override
    public void put(StoredDeck deck) {
        handle.execute("""
                INSERT INTO deck (id, player_id, origin, added, state) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET player_id = excluded.player_id, origin = excluded.origin, added = excluded.added,
                  state = excluded.state
                """, deck.id(), deck.playerId(), deck.origin(), deck.added(), deck.state());
    }

    @Override
    public void delete(String id) {
        handle.execute("DELETE FROM deck WHERE id = ?", id);
    }

    @Override
    public int countAnswers(String id) {
        return handle.select("SELECT coalesce(max(seq) + 1, 0) FROM deck_answer WHERE deck_id = ?", id)
                .mapTo(Integer.class)
                .one();
    }

    @Override
    public List<String> answers(String id, int from, int to) {
        return handle.select(
                        "SELECT detail FROM deck_answer WHERE deck_id = ? AND seq >= ? AND seq < ? ORDER BY seq",
                        id,
                        from,
                        to)
                .mapTo(String.class)
                .list();
    }

    @Override
    public void putAnswers(String id, int from, List<String> answers) {
        handle.execute("DELETE FROM deck_answer WHERE deck_id = ? AND seq >= ?", id, from);
        for (int first = 0; first < answers.size(); first += ANSWERS_IN_A_BATCH) {
            PreparedBatch batch =
                    handle.prepareBatch("INSERT INTO deck_answer (deck_id, seq, detail) VALUES (?, ?, ?)");
            for (int index = first; index < Math.min(first + ANSWERS_IN_A_BATCH, answers.size()); index++) {
                batch.add(id, from + index, answers.get(index));
            }
            batch.execute();
        }
    }
}
