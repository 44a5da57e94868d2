package brainyard.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.deck.Deck;
import brainyard.deck.DrillMove;
import brainyard.deck.Order;
import brainyard.deck.Plan;
import brainyard.deck.Study;
import brainyard.game.Refusal;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerRef;
import brainyard.json.Json;
import brainyard.roster.Quotas;
import brainyard.roster.Roster;
import brainyard.store.DeckRows.StoredDeck;
import brainyard.store.Store;
import brainyard.store.Transaction;
import brainyard.table.Device;
import brainyard.text.ErrorText;
import brainyard.work.Lane;
import brainyard.work.Pieces;
import brainyard.work.Turns;
import com.google.gson.stream.JsonWriter;
import java.io.OutputStreamWriter;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Everything that a device can do with its players' decks. An answer is stored before its verdict is given. */
public final class Decks {
    /** Who is asking, and the time zone that their browser is in. */
    public record Caller(Device device, Optional<ZoneId> zone) {}

    private record Owned(StoredDeck deck, Player owner) {}

    private static final int DECKS_AT_A_TIME = 20;
    private static final int MOST_IN_A_SMALL_JOB = 500;

    private final Store store;
    private final Turns turns;
    private final Clock clock;
    private final Random random;

    public Decks(Store store, Turns turns, Clock clock, Random random) {
        this.store = store;
        this.turns = turns;
        this.clock = clock;
        this.random = random;
    }

    public Order shuffle() {
        return Order.shuffled(random);
    }

    /** The decks of all the device's players. */
    public List<DeckSummary> summaries(Caller caller) {
        List<String> ids = ids(caller);
        return ids.isEmpty()
                ? List.of()
                : turns.in(
                        Lane.bulk(ids.size() <= MOST_IN_A_SMALL_JOB),
                        caller.device().id(),
                        () -> Groups.of(ids, DECKS_AT_A_TIME).stream()
                                .flatMap(group -> read(caller, group).map(KeptDeck::summary))
                                .toList());
    }

    /** The same decks, as a JSON list of what this writes of each. */
    public Pieces listAsJson(Caller caller, Function<KeptDeck, String> asJson) {
        return new Pieces(turns, caller.device().id(), file -> {
            JsonWriter json = new JsonWriter(new OutputStreamWriter(file, UTF_8));
            List<Pieces.Step> steps = new ArrayList<>(List.of(json::beginArray));
            Groups.of(ids(caller), DECKS_AT_A_TIME)
                    .forEach(group -> steps.add(() -> {
                        for (String deck : read(caller, group).map(asJson).toList()) {
                            json.jsonValue(deck);
                        }
                    }));
            steps.addAll(List.of(json::endArray, json::flush));
            return steps;
        });
    }

    private List<String> ids(Caller caller) {
        return caller.device().equals(Device.UNKNOWN)
                ? List.of()
                : store.read(rows -> rows.decks().onDevice(caller.device().id()));
    }

    /** Those of these decks that the device still has. */
    private Stream<KeptDeck> read(Caller caller, List<String> ids) {
        List<Owned> decks = store.read(rows -> {
            Household household = new Roster(rows, caller.device().id()).household();
            return ids.stream()
                    .flatMap(id -> rows.decks().find(id).stream())
                    .flatMap(deck -> household.withId(deck.playerId()).map(owner -> new Owned(deck, owner)).stream())
                    .toList();
        });
        return decks.stream().map(deck -> kept(caller, deck));
    }

    /** The days on which the player drilled decks that have been deleted since. */
    public List<LocalDate> earlierDrillDays(Player player) {
        return store.read(rows -> rows.players().drillDays(player.id()));
    }

    public KeptDeck own(Caller caller, String id) {
        return kept(caller, store.read(rows -> own(rows, caller, id)));
    }

    private static Owned own(Transaction rows, Caller caller, String id) {
        StoredDeck deck =
                rows.decks().find(id).orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, ErrorText.noSuchDeck()));
        if (!new Roster(rows, caller.device().id()).has(deck.playerId())) {
            throw new Refusal(Refusal.Kind.NOT_YOURS, ErrorText.deckElsewhere());
        }
        return new Owned(deck, rows.players().get(deck.playerId()).toPlayer());
    }

    /** Gives a new deck to this player of the device. */
    public KeptDeck keep(Caller caller, PlayerRef player, Deck deck) {
        String state = Json.write(Study.of(deck));
        String id = UUID.randomUUID().toString();
        Owned added = store.write(rows -> {
            Quotas.requireRoomForDecks(rows, caller.device().id(), 1);
            String playerId = new Roster(rows, caller.device().id()).findOrAdd(player);
            rows.decks()
                    .put(WholeDeck.placedLast(
                            rows.decks(), id, playerId, UUID.randomUUID().toString(), state));
            return own(rows, caller, id);
        });
        caller.device().allowance().spend(state.length());
        return kept(caller, added);
    }

    public KeptDeck edit(Caller caller, String id, UnaryOperator<Deck> edit) {
        return change(caller, id, kept -> kept.study().with(edit.apply(kept.deck())));
    }

    public KeptDeck startDrill(Caller caller, String id, Plan plan) {
        return change(caller, id, kept -> kept.study().start(plan, kept.now(), random));
    }

    public KeptDeck play(Caller caller, String id, int n, DrillMove move) {
        return change(caller, id, kept -> kept.study().play(n, move, kept.now(), random));
    }

    /** The days on which it was drilled stay with its player. */
    public void delete(Caller caller, String id) {
        store.change(rows -> {
            KeptDeck kept = kept(caller, own(rows, caller, id));
            kept.deck()
                    .days()
                    .forEach(day -> rows.players().putDrillDay(kept.owner().id(), day));
            rows.decks().delete(id);
        });
    }

    /** A change is worked out while every other writer waits, so a device makes only one at a time. */
    private KeptDeck change(Caller caller, String id, Function<KeptDeck, Study.Step> change) {
        record Changed(Owned deck, long addedBytes) {}
        Device device = caller.device();
        device.allowance().requireRoomToGoOn();
        Changed changed = turns.oneAtATime(
                "decks of " + device.id(),
                () -> store.write(rows -> {
                    Owned before = own(rows, caller, id);
                    Study.Step step = change.apply(kept(caller, before));
                    StoredDeck after = before.deck().withState(Json.write(step.next()));
                    Optional<String> answer = step.recall().map(Json::write);
                    rows.decks().put(after);
                    answer.ifPresent(
                            given -> rows.decks().putAnswers(id, rows.decks().countAnswers(id), List.of(given)));
                    return new Changed(
                            new Owned(after, before.owner()),
                            after.state().length()
                                    - before.deck().state().length()
                                    + answer.orElse("").length());
                }));
        device.allowance().spend(Math.max(0, changed.addedBytes()));
        return kept(caller, changed.deck());
    }

    private KeptDeck kept(Caller caller, Owned stored) {
        return new KeptDeck(
                stored.deck().id(),
                stored.owner(),
                Json.readStored(stored.deck().state(), Study.class),
                Instant.ofEpochMilli(clock.millis()).atZone(Zones.of(stored.owner(), caller.zone())));
    }
}
