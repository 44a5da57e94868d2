package brainyard.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.deck.Deck;
import brainyard.deck.DrillMove;
import brainyard.deck.Order;
import brainyard.deck.Plan;
import brainyard.deck.Study;
import brainyard.household.Player;
import brainyard.household.PlayerRef;
import brainyard.json.Json;
import brainyard.store.Database;
import brainyard.store.DeckStore;
import brainyard.table.Device;
import brainyard.work.BulkJobs;
import brainyard.work.Pieces;
import brainyard.work.Queues;
import com.google.gson.stream.JsonWriter;
import io.vertx.core.Future;
import java.io.OutputStreamWriter;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything that a device can do with its players' decks. An answer is on disk before its verdict is given. */
public final class Decks {
    /** Who is asking, and the time zone that their browser is in. */
    public record Caller(Device device, Optional<ZoneId> zone) {}

    private static final int DECKS_AT_A_TIME = 20;
    private static final int MOST_IN_A_SMALL_JOB = 500;

    private final DeckStore store;
    private final BulkJobs jobs;

    /** A change is worked out by the one writer, so a device has only one at a time waiting there. */
    private final Queues<String> changes = new Queues<>();

    private final InstantSource clock;
    private final Random random;

    public Decks(Database database, BulkJobs jobs, InstantSource clock, Random random) {
        this.jobs = jobs;
        this.store = new DeckStore(database);
        this.clock = clock;
        this.random = random;
    }

    public Order shuffle() {
        return Order.shuffled(random);
    }

    /** The decks of all the device's players. */
    public Future<List<DeckSummary>> summaries(Caller caller) {
        String device = caller.device().id();
        return store.ids(device)
                .compose(ids -> ids.isEmpty()
                        ? Future.succeededFuture(List.of())
                        : jobs.run(
                                device,
                                ids.size() <= MOST_IN_A_SMALL_JOB ? BulkJobs.Size.SMALL : BulkJobs.Size.LARGE,
                                () -> groups(ids)
                                        .flatMap(group -> read(caller, group).map(KeptDeck::summary))
                                        .toList()));
    }

    /** The same decks, as a JSON list of what this makes of each. */
    public Pieces listAsJson(Caller caller, Function<KeptDeck, Record> view) {
        return new Pieces(jobs, caller.device().id(), file -> {
            JsonWriter json = new JsonWriter(new OutputStreamWriter(file, UTF_8));
            List<Pieces.Step> steps = new ArrayList<>(List.of(json::beginArray));
            groups(store.ids(caller.device().id()).await())
                    .forEach(group -> steps.add(() -> {
                        for (Record deck : read(caller, group).map(view).toList()) {
                            json.jsonValue(Json.write(deck));
                        }
                    }));
            steps.addAll(List.of(json::endArray, json::flush));
            return steps;
        });
    }

    private static Stream<List<String>> groups(List<String> ids) {
        return IntStream.iterate(0, from -> from < ids.size(), from -> from + DECKS_AT_A_TIME)
                .mapToObj(from -> ids.subList(from, Math.min(from + DECKS_AT_A_TIME, ids.size())));
    }

    /** Blocks. */
    private Stream<KeptDeck> read(Caller caller, List<String> ids) {
        return store.rows(caller.device().id(), ids).await().stream().map(row -> kept(caller, row));
    }

    /** The days on which the player drilled decks that have been deleted since. */
    public Future<List<LocalDate>> earlierDrillDays(Player player) {
        return store.drillDays(player.id());
    }

    public Future<KeptDeck> own(Caller caller, String id) {
        return store.own(caller.device().id(), id).map(row -> kept(caller, row));
    }

    public Future<KeptDeck> keep(Caller caller, PlayerRef player, Deck deck) {
        return store.add(caller.device().id(), player, Json.write(Study.of(deck)))
                .onSuccess(row -> caller.device().allowance().spend(row.state().length()))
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
        return store.delete(
                caller.device().id(), id, row -> kept(caller, row).deck().days());
    }

    private Future<KeptDeck> change(Caller caller, String id, Function<KeptDeck, Study.Step> change) {
        Device device = caller.device();
        device.allowance().requireRoomToGoOn();
        return changes.run(
                        device.id(),
                        () -> store.change(device.id(), id, row -> {
                            Study.Step step = change.apply(kept(caller, row));
                            DeckStore.Change stored = new DeckStore.Change(
                                    Json.write(step.next()),
                                    step.recall().map(Json::write).stream().toList());
                            device.allowance()
                                    .spend(Math.max(
                                            0, stored.size() - row.state().length()));
                            return stored;
                        }))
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
