package brainyard.player;

import brainyard.deck.Deck;
import brainyard.deck.DrillMove;
import brainyard.deck.Order;
import brainyard.deck.Plan;
import brainyard.deck.Study;
import brainyard.json.Json;
import brainyard.store.Database;
import brainyard.store.DeckStore;
import brainyard.store.PlayerRef;
import brainyard.table.Device;
import io.vertx.core.Future;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Everything that a device can do with its players' decks. An answer is on disk before its verdict is given. */
public final class Decks {
    /** Who is asking, and the time zone that their browser is in. */
    public record Caller(Device device, Optional<ZoneId> zone) {}

    private final DeckStore store;
    private final InstantSource clock;
    private final Random random;

    public Decks(Database database, InstantSource clock, Random random) {
        this.store = new DeckStore(database);
        this.clock = clock;
        this.random = random;
    }

    public Order shuffle() {
        return Order.shuffled(random);
    }

    public Future<List<KeptDeck>> all(Caller caller) {
        return store.all(caller.device().id())
                .map(rows -> rows.stream().map(row -> kept(caller, row)).toList());
    }

    public Future<KeptDeck> own(Caller caller, String id) {
        return store.own(caller.device().id(), id).map(row -> kept(caller, row));
    }

    /** An empty name for the player means "Player 1", as at a table. */
    public Future<KeptDeck> keep(Caller caller, String player, Deck deck) {
        return store.add(caller.device().id(), PlayerRef.typed(player, 0), Json.write(Study.of(deck)))
                .map(row -> kept(caller, row));
    }

    public Future<KeptDeck> edit(Caller caller, String id, UnaryOperator<Deck> edit) {
        return change(caller, id, kept -> kept.study().with(edit.apply(kept.deck())));
    }

    public Future<KeptDeck> startDrill(Caller caller, String id, Plan plan) {
        return change(caller, id, kept -> kept.study().start(plan, kept.now(), random));
    }

    public Future<KeptDeck> play(Caller caller, String id, int n, DrillMove move) {
        return change(caller, id, kept -> kept.study().play(n, move, kept.now(), random));
    }

    public Future<?> delete(Caller caller, String id) {
        return store.delete(caller.device().id(), id);
    }

    private Future<KeptDeck> change(Caller caller, String id, Function<KeptDeck, Study.Step> change) {
        return store.change(caller.device().id(), id, row -> {
                    Study.Step step = change.apply(kept(caller, row));
                    return new DeckStore.Change(
                            Json.write(step.next()),
                            step.recall().map(Json::write).stream().toList());
                })
                .map(row -> kept(caller, row));
    }

    private KeptDeck kept(Caller caller, DeckStore.Row row) {
        return new KeptDeck(
                row.id(),
                row.owner(),
                Json.readStored(row.state(), Study.class),
                Instant.ofEpochMilli(clock.millis()).atZone(Zones.of(row.owner(), caller.zone())));
    }
}
