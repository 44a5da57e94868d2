package brainyard.store;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.household.PlayerRef;
import io.vertx.core.Future;
import java.time.LocalDate;
import java.util.List;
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
    public record Change(String state, List<String> answers) {
        /** Roughly what it takes to store. */
        public long size() {
            return state.length() + answers.stream().mapToLong(String::length).sum();
        }
    }

    /** A deck, and how many answers its history has. */
    public record Listed(String id, String origin, int answers) {}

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
            WHERE device = ? AND deck.id = ?
            """;

    /** A batch holds several times the size of its rows in memory. */
    private static final int ANSWERS_IN_A_BATCH = 1000;

    private final Database database;

    public DeckStore(Database database) {
        this.database = database;
    }

    /** The ids of the decks of all the device's players, in the order that both were added. */
    public Future<List<String>> ids(String device) {
        return database.read(
                handle -> handle.select("""
                        SELECT id FROM device_player JOIN deck USING (player_id) WHERE device = ?
                        ORDER BY device_player.added, deck.added
                        """, device).mapTo(String.class).list());
    }

    /** Those of these decks that the device still has. */
    public Future<List<Row>> rows(String device, List<String> ids) {
        return database.read(handle ->
                ids.stream().flatMap(id -> find(handle, device, id).stream()).toList());
    }

    private static Optional<Row> find(Handle handle, String device, String id) {
        return handle.select(OF_DEVICE, device, id).map(ROW).findOne();
    }

    public Future<Row> own(String device, String id) {
        return database.read(handle -> own(handle, device, id));
    }

    private static Row own(Handle handle, String device, String id) {
        return find(handle, device, id)
                .orElseThrow(() -> handle.select("SELECT 1 FROM deck WHERE id = ?", id)
                                .mapTo(Integer.class)
                                .findOne()
                                .isPresent()
                        ? new Refusal(
                                Refusal.Kind.NOT_YOURS,
                                "That deck's player is not on this device. Their private link adds them.")
                        : new Refusal(Refusal.Kind.UNKNOWN, "There is no such deck."));
    }

    /** Gives a new deck to this player of the device. */
    public Future<Row> add(String device, PlayerRef player, String state) {
        return database.write(handle -> {
            Quotas.requireRoomForDecks(handle, device, 1);
            String playerId = PlayerStore.findOrAdd(handle, device, player);
            return own(
                    handle, device, insert(handle, playerId, UUID.randomUUID().toString(), state));
        });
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
        for (int from = 0; from < change.answers().size(); from += ANSWERS_IN_A_BATCH) {
            PreparedBatch batch =
                    handle.prepareBatch("INSERT INTO deck_answer (deck_id, seq, detail) VALUES (?, ?, ?)");
            for (String answer : change.answers()
                    .subList(
                            from,
                            Math.min(from + ANSWERS_IN_A_BATCH, change.answers().size()))) {
                batch.add(id, count++, answer);
            }
            batch.execute();
        }
    }

    /** The days on which it was drilled stay with its player. */
    public Future<?> delete(String device, String id, Function<Row, List<LocalDate>> days) {
        return database.write(handle -> {
            Row deck = own(handle, device, id);
            keepDrillDays(handle, deck.owner().id(), days.apply(deck));
            return handle.execute("DELETE FROM deck WHERE id = ?", id);
        });
    }

    static void keepDrillDays(Handle handle, String playerId, List<LocalDate> days) {
        days.forEach(day -> handle.execute(
                "INSERT INTO drill_day VALUES (?, ?) ON CONFLICT (player_id, day) DO NOTHING",
                playerId,
                day.toString()));
    }

    /** The days on which the player drilled decks that have been deleted since. */
    public Future<List<LocalDate>> drillDays(String playerId) {
        return database.read(handle -> drillDays(handle, playerId));
    }

    static List<LocalDate> drillDays(Handle handle, String playerId) {
        return handle.select("SELECT day FROM drill_day WHERE player_id = ? ORDER BY day", playerId)
                .mapTo(String.class)
                .map(LocalDate::parse)
                .list();
    }

    /** The player's decks, in the order that they were added. */
    public Future<List<Listed>> list(String playerId) {
        return database.read(handle -> list(handle, playerId));
    }

    static List<Listed> list(Handle handle, String playerId) {
        return handle.select("""
                        SELECT id, origin, (SELECT coalesce(max(seq) + 1, 0) FROM deck_answer WHERE deck_id = id) AS answers
                        FROM deck WHERE player_id = ? ORDER BY added
                        """, playerId)
                .map((row, context) -> new Listed(row.getString("id"), row.getString("origin"), row.getInt("answers")))
                .list();
    }

    public Future<Whole> whole(String id) {
        return database.read(handle -> whole(handle, id));
    }

    static Whole whole(Handle handle, String id) {
        return with(handle, id, answers(handle, id, 0, Integer.MAX_VALUE));
    }

    public Future<Whole> withoutAnswers(String id) {
        return database.read(handle -> with(handle, id, List.of()));
    }

    private static Whole with(Handle handle, String id, List<String> answers) {
        return handle.select("SELECT origin, state FROM deck WHERE id = ?", id)
                .map((row, context) -> new Whole(row.getString("origin"), row.getString("state"), answers))
                .findOne()
                .orElseThrow(() -> new Refusal(Refusal.Kind.OVERTAKEN, "That deck has just been deleted."));
    }

    public Future<List<String>> answers(String id, int from, int to) {
        return database.read(handle -> answers(handle, id, from, to));
    }

    private static List<String> answers(Handle handle, String id, int from, int to) {
        return handle.select(
                        "SELECT detail FROM deck_answer WHERE deck_id = ? AND seq >= ? AND seq < ? ORDER BY seq",
                        id,
                        from,
                        to)
                .mapTo(String.class)
                .list();
    }

    /** Merges again if the player's copy has changed since. Its state counts its answers, and so shows any change. */
    static void save(Handle handle, String playerId, DeckMerge earlier) {
        Incoming incoming = earlier.incoming();
        record Stored(String id, String state) {}
        Optional<Stored> own = handle.select(
                        "SELECT id, state FROM deck WHERE player_id = ? AND origin = ?", playerId, incoming.origin())
                .map((row, context) -> new Stored(row.getString("id"), row.getString("state")))
                .findOne();
        DeckMerge merge = own.map(Stored::state).equals(earlier.ownState())
                ? earlier
                : DeckMerge.of(incoming, own.map(changed -> whole(handle, changed.id())));
        String id = own.map(Stored::id)
                .orElseGet(() -> insert(
                        handle, playerId, incoming.origin(), merge.change().state()));
        handle.execute("DELETE FROM deck_answer WHERE deck_id = ? AND seq >= ?", id, merge.keptAnswers());
        save(handle, id, merge.change());
    }
}
