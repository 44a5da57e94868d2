package brainyard.table;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.game.Game;
import brainyard.game.Match;
import brainyard.game.Outcome;
import brainyard.game.Result;
import brainyard.game.Seating;
import brainyard.game.TableEvent;
import brainyard.household.Household;
import brainyard.household.PlayerName;
import brainyard.json.Json;
import brainyard.progress.History;
import brainyard.river.RecentSearches;
import brainyard.store.StoredTable;
import brainyard.text.Language;
import brainyard.web.Site;
import brainyard.web.game.TablePage;
import brainyard.web.http.Template;
import brainyard.web.shell.SharedLink;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every game must keep to, tried on random play. A game's test says how to play it and what its secrets are. */
abstract class GameContract<S, M, V> {
    private static final Device HOST = new Device("host", Allowance.ENDLESS);
    private static final Device ONLOOKER = new Device("onlooker", Allowance.ENDLESS);
    /** A lone rower who keeps undoing could go on for ever. */
    private static final int MOST_MOVES = 150;

    record Move<M>(int seat, M move) {}

    /** A move or a table's event. */
    record Entry<M>(Move<M> move, TableEvent event) {}

    /**
     * With a device each, the table opens empty, and its host has no seat.
     *
     * @param seats the most that there can be
     */
    record Log<S, M>(S setup, Seating seating, int seats, List<Entry<M>> entries) {
        List<Move<M>> moves() {
            return entries.stream().map(Entry::move).filter(Objects::nonNull).toList();
        }

        /** The events stay where they were among the moves. */
        Log<S, M> with(S otherSetup, List<Move<M>> otherMoves) {
            Iterator<Move<M>> others = otherMoves.iterator();
            return new Log<>(
                    otherSetup,
                    seating,
                    seats,
                    entries.stream()
                            .map(entry -> entry.move() == null ? entry : new Entry<>(others.next(), null))
                            .toList());
        }

        List<StoredTable.SeatRow> holders() {
            long taken = seating == Seating.SHARED
                    ? seats
                    : entries.stream()
                            .filter(entry -> entry.event() instanceof TableEvent.Join)
                            .count();
            return IntStream.range(0, (int) taken)
                    .mapToObj(seat -> new StoredTable.SeatRow(
                            "id" + seat,
                            Optional.of(PlayerName.typed("Name " + seat)),
                            seat,
                            Set.of(deviceAt(seat).id()),
                            Set.of()))
                    .toList();
        }

        Device deviceAt(int seat) {
            return seating == Seating.SHARED ? HOST : new Device("seat " + seat, Allowance.ENDLESS);
        }

        List<Device> viewers() {
            return Stream.concat(
                            Stream.of(HOST, ONLOOKER), IntStream.range(0, seats).mapToObj(this::deviceAt))
                    .distinct()
                    .toList();
        }
    }

    abstract Game<?, S, M, V> game();

    abstract S randomSetup(Seating seating, int seats, Random random);

    /** The moves that a player who reads this view would take to be open to the seat. */
    abstract List<M> offered(TableView<V> table, int seat, Random random);

    /** Whether, with a device each, the table can be waiting for someone, and so can be moved on. */
    abstract boolean waitsForTurns();

    M resignation() {
        return game().resignation();
    }

    /** A log that differs from this one in everything that the viewer may not know, and in nothing else. */
    abstract Log<S, M> withOtherSecrets(Log<S, M> log, TableView<V> seen, Random random);

    @Property(seed = "1", tries = 80)
    void offeredMovesAndEventsAreAcceptedAndReplayEqualsLivePlay(@ForAll long seed, @ForAll Seating seating) {
        playAtRandom(seating, new Random(seed), (log, live) -> {
            Table<M, V> replayed = replay(log);
            assertThat(Views.of(replayed, log.deviceAt(0), Instant.EPOCH))
                    .isEqualTo(Views.of(live, log.deviceAt(0), Instant.EPOCH));
            assertThat(replayed.seats()).isEqualTo(live.seats());
            assertThat(replayed.attendance()).isEqualTo(live.attendance());
            for (int seat = 0; seat < live.seats().size(); seat++) {
                assertThat(replayed.match().result(seat)).isEqualTo(live.match().result(seat));
                live.match()
                        .result(seat)
                        .ifPresent(result -> assertThat(Json.readStored(Json.write(result), game().resultType()))
                                .isEqualTo(result));
            }
        });
    }

    /** Merging and importing keep the copy of a result that has the higher revision. */
    @Property(seed = "1", tries = 80)
    void aResultsRevisionRisesWheneverItChanges(@ForAll long seed, @ForAll Seating seating) {
        Map<Integer, Result> earlier = new HashMap<>();
        playAtRandom(seating, new Random(seed), (log, live) -> {
            for (int seat = 0; seat < live.seats().size(); seat++) {
                Result now = live.match().result(seat).orElse(null);
                Result before = now == null ? null : earlier.put(seat, now);
                if (before != null && !before.equals(now)) {
                    assertThat(now.revision()).as("%s, after %s", now, before).isGreaterThan(before.revision());
                }
            }
        });
    }

    @Property(seed = "1", tries = 30)
    void changingASecretChangesNoPageAndNoView(@ForAll long seed, @ForAll Seating seating) {
        Random random = new Random(seed);
        playAtRandom(seating, random, (log, live) -> {
            if (!live.match().finished()) {
                for (Device viewer : log.viewers()) {
                    TableView<V> seen = Views.of(live, viewer, Instant.EPOCH);
                    TableView<V> twin = Views.of(replay(withOtherSecrets(log, seen, random)), viewer, Instant.EPOCH);
                    assertThat(Json.tell(twin, Language.ENGLISH)).isEqualTo(Json.tell(seen, Language.ENGLISH));
                    assertThat(page(twin)).isEqualTo(page(seen));
                }
            }
        });
    }

    /** Guards the property above, which would pass whatever leaked if the secrets were never really changed. */
    @ParameterizedTest
    @EnumSource
    void changedSecretsShowOnceTheTableIsFinished(Seating seating) {
        AtomicInteger differences = new AtomicInteger();
        for (long seed = 0; seed < 5; seed++) {
            Random random = new Random(seed);
            playAtRandom(seating, random, (log, live) -> {
                if (!live.match().finished()) {
                    Log<S, M> twin = withOtherSecrets(log, Views.of(live, ONLOOKER, Instant.EPOCH), random);
                    if (!page(abandoned(log, replay(twin))).equals(page(abandoned(log, live)))) {
                        differences.incrementAndGet();
                    }
                }
            });
        }
        assertThat(differences).hasPositiveValue();
    }

    /** Guards the properties above, which would pass if random play never came to one of the events. */
    @Test
    void randomPlayComesToEveryEventThatTheGameTakes() {
        Set<Class<?>> seen = new HashSet<>();
        for (long seed = 0; seed < 40; seed++) {
            playAtRandom(
                    Seating.SEPARATE,
                    new Random(seed),
                    (log, live) -> log.entries().stream()
                            .map(Entry::event)
                            .filter(Objects::nonNull)
                            .map(Object::getClass)
                            .forEach(seen::add));
        }
        assertThat(seen)
                .contains(TableEvent.Join.class, TableEvent.Close.class, TableEvent.Drop.class, TableEvent.End.class);
        assertThat(seen.containsAll(List.of(TableEvent.Advance.class, TableEvent.Takeover.class)))
                .isEqualTo(waitsForTurns());
    }

    /** As if the players were deleted one after another. */
    private TableView<V> abandoned(Log<S, M> log, Table<M, V> table) {
        for (int seat = 0; seat < table.seats().size(); seat++) {
            if (table.match().handle(new TableEvent.Drop(seat), Instant.EPOCH) instanceof Outcome.Played) {
                table = table.step(new TableEvent.Drop(seat), timeOf(table)).next();
            }
        }
        return Views.of(
                table.match().open()
                        ? table.step(new TableEvent.Close(), timeOf(table)).next()
                        : table,
                log.deviceAt(0),
                Instant.EPOCH);
    }

    private void playAtRandom(Seating seating, Random random, BiConsumer<Log<S, M>, Table<M, V>> check) {
        int seats = seating == Seating.SHARED ? 1 + random.nextInt(game().mostSharedSeats()) : random.nextInt(2, 5);
        Log<S, M> log = new Log<>(randomSetup(seating, seats, random), seating, seats, new ArrayList<>());
        Table<M, V> table = replay(log);
        check.accept(log, table);
        while (!table.match().finished() && table.length() < MOST_MOVES) {
            List<Entry<M>> open = new ArrayList<>(movesOpenAt(table, log, random));
            open.addAll(eventsOpenAt(table, random));
            if (!open.isEmpty()) {
                Entry<M> chosen = open.get(random.nextInt(open.size()));
                log.entries().add(chosen);
                table = after(log, table, chosen);
                check.accept(log, table);
            }
        }
    }

    /** Giving up is always tried, and seldom chosen. */
    private List<Entry<M>> movesOpenAt(Table<M, V> table, Log<S, M> log, Random random) {
        List<Entry<M>> open = new ArrayList<>();
        for (int seat = 0; seat < table.seats().size(); seat++) {
            for (M move : offered(Views.of(table, log.deviceAt(seat), Instant.EPOCH), seat, random)) {
                assertThat(table.match().play(seat, move, Instant.EPOCH)).isInstanceOf(Outcome.Played.class);
                if (!move.equals(resignation()) || random.nextInt(60) == 0) {
                    open.add(new Entry<>(new Move<>(seat, move), null));
                }
            }
        }
        return open;
    }

    /** Every event that the table may issue must be taken. Each is chosen one time in so many. */
    private List<Entry<M>> eventsOpenAt(Table<M, V> table, Random random) {
        Match<M, V> match = table.match();
        Map<TableEvent, Integer> odds = new LinkedHashMap<>();
        List<Integer> playing = IntStream.range(0, table.seats().size())
                .filter(seat -> canBeDropped(table, seat))
                .boxed()
                .toList();
        playing.forEach(seat -> odds.put(new TableEvent.Drop(seat), 80));
        if (match.open()) {
            odds.put(TableEvent.Join.PLAIN, 1);
            odds.put(new TableEvent.Close(), 10);
        }
        if (table.seatingPlan().separate()) {
            odds.put(new TableEvent.End(), 60);
        }
        if (table.seatingPlan().separate() && waitsForTurns() && !playing.isEmpty()) {
            odds.put(new TableEvent.Advance(Optional.empty()), 10);
            odds.put(new TableEvent.Takeover(Optional.empty()), 10);
        }
        odds.keySet().stream()
                .filter(event -> !(event instanceof TableEvent.Takeover))
                .forEach(event -> assertThat(match.handle(event, Instant.EPOCH))
                        .as(event.toString())
                        .isInstanceOf(Outcome.Played.class));
        return odds.keySet().stream()
                .filter(event -> random.nextInt(odds.get(event)) == 0)
                .map(event -> new Entry<M>(null, event))
                .toList();
    }

    /** A deleted player is dropped from any table, wherever they could have given up. */
    private boolean canBeDropped(Table<M, V> table, int seat) {
        return table.match().play(seat, resignation(), Instant.EPOCH) instanceof Outcome.Played;
    }

    private static Instant timeOf(Table<?, ?> table) {
        return Instant.ofEpochSecond(table.length());
    }

    private Table<M, V> after(Log<S, M> log, Table<M, V> table, Entry<M> entry) {
        Move<M> made = entry.move();
        if (made == null) {
            return entry.event() instanceof TableEvent.Join
                    ? table.after(entry.event(), log.holders(), timeOf(table))
                    : table.step(entry.event(), timeOf(table)).next();
        }
        MoveRequest request =
                new MoveRequest(made.seat(), table.seats().get(made.seat()).n(), Json.tree(made.move()));
        return table.step(log.deviceAt(made.seat()), request, timeOf(table))
                .orElseThrow()
                .next();
    }

    private Table<M, V> replay(Log<S, M> log) {
        List<StoredTable.Entry> entries = new ArrayList<>();
        for (Entry<M> entry : log.entries()) {
            Move<M> made = entry.move();
            entries.add(new StoredTable.Entry(
                    entries.size(),
                    made == null ? OptionalInt.empty() : OptionalInt.of(made.seat()),
                    Json.write(made == null ? entry.event() : made.move()),
                    Instant.ofEpochSecond(entries.size())));
        }
        StoredTable.Header header = new StoredTable.Header(
                "ABCDEFGH",
                game().id(),
                game().rulesVersion(),
                Json.write(log.setup()),
                log.seating(),
                log.seats(),
                HOST.id(),
                false,
                Instant.EPOCH);
        return Replay.of(
                        game(),
                        new StoredTable(1, header, new StoredTable.Changes(log.holders(), entries, Instant.EPOCH)))
                .run();
    }

    private String page(TableView<V> view) {
        SharedLink site = new SharedLink("http://localhost", false);
        Template<TablePage<?>> page = gg.jte.generated.precompiled.table.JtepageGenerated::render;
        return page.render(
                TablePage.of(
                        Site.catalogue(new RecentSearches()).named(view.game()),
                        view,
                        History.NONE,
                        Instant.EPOCH,
                        ZoneOffset.UTC,
                        site,
                        Household.NONE),
                Language.ENGLISH);
    }
}
