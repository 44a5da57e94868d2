package brainyard.store;

import brainyard.game.Refusal;
import io.vertx.core.Future;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Players' decks. A deck's state and each of its answers are JSON, which the caller reads and writes. */
public final class DeckStore {
    public record Row(String id, Player owner, String state) {}

    /** A deck's new state, and the answers to add to its history. */
    public record Change(String state, List<String> answers) {}

    /**
     * A deck with its history, oldest answer first.
     *
     * @param origin names the deck in files, and is the same on every server that it has been imported to
     */
    public record Whole(String origin, String state, List<String> answers) {}

    /** A deck from a file. The function is given the player's own copy of it, if any, and returns what to keep. */
    public record Incoming(String origin, Function<Optional<Whole>, Whole> merge) {}

    private static final RowMapper<Row> ROW = (row, context) ->
            new Row(row.getString("deck_id"), PlayerStore.PLAYER.map(row, context), row.getString("state"));
    private static final String OF_DEVICE = """
            SELECT player.*, deck.id AS deck_id, state
            FROM device_player JOIN player ON player.id = device_player.player_id JOIN deck ON deck.player_id = player.id
            WHERE device = ?
            """;

    private final Database database;

    public DeckStore(Database database) {
        this.database = database;
    }

    /** The decks of all the device's players, in the order that both were added. */
    public Future<List<Row>> all(String device) {
        return database.read(handle -> handle.select(OF_DEVICE + "ORDER BY device_player.added, deck.added", device)
                .map(ROW)
                .list());
    }

    public Future<Row> own(String device, String id) {
        return database.read(handle -> own(handle, device, id));
    }

    private static Row own(Handle handle, String device, String id) {
        return handle.select(OF_DEVICE + "AND deck.id = ?", device, id)
                .map(ROW)
                .findOne()
                .orElseThrow(() -> handle.select("SELECT 1 FROM deck WHERE id = ?", id)
                                .mapTo(Integer.class)
                                .findOne()
                                .isPresent()
                        ? new Refusal(
                                Refusal.Kind.NOT_YOURS,
                                "That deck's player is not on this device. Their private link adds them.")
                        : new Refusal(Refusal.Kind.UNKNOWN, "There is no such deck."));
    }

    /** Gives a new deck to the device's player of this name, who is created if there is none. */
    public Future<Row> add(String device, PlayerRef player, String state) {
        return database.write(handle -> own(
                handle,
                device,
                insert(
                        handle,
                        PlayerStore.findOrAdd(handle, device, player),
                        UUID.randomUUID().toString(),
                        state)));
    }

    private static String insert(Handle handle, String playerId, String origin, String state) {
        String id = UUID.randomUUID().toString();
        handle.execute("""
                INSERT INTO deck (id, player_id, origin, state, added)
                SELECT ?, ?, ?, ?, coalesce(max(added) + 1, 0) FROM deck WHERE player_id = ?
                """, id, playerId, origin, state, playerId);
        return id;
    }

    /** Reads, changes and writes the deck in one transaction. The change may be worked out twice. */
    public Future<Row> change(String device, String id, Function<Row, Change> change) {
        return database.write(handle -> {
            Row before = own(handle, device, id);
            Change after = change.apply(before);
            save(handle, id, after);
            return new Row(id, before.owner(), after.state());
        });
    }

    private static void save(Handle handle, String id, Change change) {
        handle.execute("UPDATE deck SET state = ? WHERE id = ?", change.state(), id);
        int count = handle.select("SELECT coalesce(max(seq) + 1, 0) FROM deck_answer WHERE deck_id = ?", id)
                .mapTo(Integer.class)
                .one();
        PreparedBatch batch = handle.prepareBatch("INSERT INTO deck_answer (deck_id, seq, detail) VALUES (?, ?, ?)");
        for (String answer : change.answers()) {
            batch.add(id, count++, answer);
        }
        batch.execute();
    }

    public Future<?> delete(String device, String id) {
        return database.write(handle -> handle.execute(
                "DELETE FROM deck WHERE id = ?", own(handle, device, id).id()));
    }

    /** Passes each of the player's decks to a reader that runs off the event loop. */
    public <T> Future<List<T>> readWhole(String playerId, Function<Whole, T> reader) {
        return database.read(
                handle -> wholeByOrigin(handle, playerId),
                decks -> decks.values().stream().map(reader).toList());
    }

    /** In the order that they were added. */
    static Map<String, Whole> wholeByOrigin(Handle handle, String playerId) {
        Map<String, Whole> decks = new LinkedHashMap<>();
        handle
                .select("SELECT id FROM deck WHERE player_id = ? ORDER BY added", playerId)
                .mapTo(String.class)
                .list()
                .stream()
                .map(id -> whole(handle, id))
                .forEach(deck -> decks.put(deck.origin(), deck));
        return decks;
    }

    private static Whole whole(Handle handle, String id) {
        List<String> answers = handle.select("SELECT detail FROM deck_answer WHERE deck_id = ? ORDER BY seq", id)
                .mapTo(String.class)
                .list();
        return handle.select("SELECT origin, state FROM deck WHERE id = ?", id)
                .map((row, context) -> new Whole(row.getString("origin"), row.getString("state"), answers))
                .one();
    }

    /** Merges again if the player's copy has changed since. Its state counts its answers, and so shows any change. */
    static void save(Handle handle, String playerId, DeckMerge earlier) {
        Incoming incoming = earlier.incoming();
        record Stored(String id, String state) {}
        Optional<Stored> own = handle.select(
                        "SELECT id, state FROM deck WHERE player_id = ? AND origin = ?", playerId, incoming.origin())
                .map((row, context) -> new Stored(row.getString("id"), row.getString("state")))
                .findOne();
        DeckMerge merge = own.map(Stored::state).equals(earlier.own().map(Whole::state))
                ? earlier
                : DeckMerge.of(incoming, own.map(changed -> whole(handle, changed.id())));
        String id = own.map(Stored::id)
                .orElseGet(() -> insert(
                        handle, playerId, incoming.origin(), merge.merged().state()));
        handle.execute("DELETE FROM deck_answer WHERE deck_id = ? AND seq >= ?", id, merge.keptAnswers());
        save(handle, id, merge.change());
    }
}
