package brainyard.table;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.game.Game;
import brainyard.game.Outcome;
import brainyard.game.Seating;
import brainyard.household.Household;
import brainyard.json.Json;
import brainyard.progress.History;
import brainyard.river.RecentSearches;
import brainyard.server.Brainyard;
import brainyard.store.StoredTable;
import brainyard.web.game.TablePage;
import brainyard.web.shell.Html;
import brainyard.web.shell.SharedLink;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every game must keep to, tried on random play. A game's test says how to play it and what its secrets are. */
abstract class GameContract<S, M, V> {
    private static final Device HOST = Device.holding("host", Allowance.ENDLESS);
    private static final Device ONLOOKER = Device.holding("onlooker", Allowance.ENDLESS);
    /** A lone rower who keeps undoing could go on for ever. */
    private static final int MOST_MOVES = 150;

    record Move<M>(int seat, M move) {}

    /** With a device each, the table is full, and its host has no seat. */
    record Log<S, M>(S setup, Seating seating, int seats, List<Move<M>> moves) {
        Log<S, M> with(S otherSetup, List<Move<M>> otherMoves) {
            return new Log<>(otherSetup, seating, seats, otherMoves);
        }

        Device deviceAt(int seat) {
            return seating == Seating.SHARED ? HOST : Device.holding("seat " + seat, Allowance.ENDLESS);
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

    M resignation() {
        return game().resignation();
    }

    /** A log that differs from this one in everything that the viewer may not know, and in nothing else. */
    abstract Log<S, M> withOtherSecrets(Log<S, M> log, TableView<V> seen, Random random);

    @Property(seed = "1", tries = 80)
    void offeredMovesAreAcceptedAndReplayEqualsLivePlay(@ForAll long seed, @ForAll Seating seating) {
        playAtRandom(seating, new Random(seed), (log, live) -> {
            Table<M, V> replayed = replay(log);
            assertThat(Views.of(replayed, log.deviceAt(0), Instant.EPOCH))
                    .isEqualTo(Views.of(live, log.deviceAt(0), Instant.EPOCH));
            assertThat(replayed.seats()).isEqualTo(live.seats());
            for (int seat = 0; seat < log.seats(); seat++) {
                assertThat(replayed.match().result(seat)).isEqualTo(live.match().result(seat));
                live.match()
                        .result(seat)
                        .ifPresent(result -> assertThat(Json.readStored(Json.write(result), game().resultType()))
                                .isEqualTo(result));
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
                    assertThat(Json.write(twin)).isEqualTo(Json.write(seen));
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

    private TableView<V> abandoned(Log<S, M> log, Table<M, V> table) {
        for (int seat = 0; seat < table.seats().size(); seat++) {
            if (table.match().play(seat, resignation(), Instant.EPOCH) instanceof Outcome.Played) {
                table = after(log, table, new Move<>(seat, resignation()));
            }
        }
        return Views.of(table, log.deviceAt(0), Instant.EPOCH);
    }

    private void playAtRandom(Seating seating, Random random, BiConsumer<Log<S, M>, Table<M, V>> check) {
        int seats = seating == Seating.SHARED ? 1 + random.nextInt(game().mostSharedSeats()) : random.nextInt(2, 4);
        Log<S, M> log = new Log<>(randomSetup(seating, seats, random), seating, seats, new ArrayList<>());
        Table<M, V> table = replay(log);
        check.accept(log, table);
        while (!table.match().finished() && table.length() < MOST_MOVES) {
            List<Move<M>> open = new ArrayList<>();
            for (int seat = 0; seat < seats; seat++) {
                for (M move : offered(Views.of(table, log.deviceAt(seat), Instant.EPOCH), seat, random)) {
                    assertThat(table.match().play(seat, move, Instant.EPOCH)).isInstanceOf(Outcome.Played.class);
                    if (!move.equals(resignation()) || random.nextInt(60) == 0) {
                        open.add(new Move<>(seat, move));
                    }
                }
            }
            Move<M> chosen = open.get(random.nextInt(open.size()));
            table = after(log, table, chosen);
            log.moves().add(chosen);
            check.accept(log, table);
        }
    }

    private Table<M, V> after(Log<S, M> log, Table<M, V> table, Move<M> made) {
        MoveRequest request =
                new MoveRequest(made.seat(), table.seats().get(made.seat()).n(), Json.tree(made.move()));
        return table.step(log.deviceAt(made.seat()), request, Instant.ofEpochSecond(table.length()))
                .orElseThrow()
                .next();
    }

    private Table<M, V> replay(Log<S, M> log) {
        List<StoredTable.Entry> entries = new ArrayList<>();
        for (Move<M> made : log.moves()) {
            entries.add(new StoredTable.Entry(
                    entries.size(),
                    OptionalInt.of(made.seat()),
                    Json.write(made.move()),
                    Instant.ofEpochSecond(entries.size())));
        }
        List<StoredTable.SeatRow> seats = IntStream.range(0, log.seats())
                .mapToObj(seat -> new StoredTable.SeatRow(
                        "id" + seat,
                        "Name " + seat,
                        seat,
                        Set.of(log.deviceAt(seat).id()),
                        Set.of()))
                .toList();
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
        return Replay.of(game(), new StoredTable(1, header, new StoredTable.Changes(seats, entries, Instant.EPOCH)))
                .run();
    }

    private String page(TableView<V> view) {
        SharedLink site = new SharedLink("http://localhost", false);
        return Html.render(
                "table/page.jte",
                TablePage.of(
                        Brainyard.games(new RecentSearches()).named(view.game()),
                        view,
                        History.NONE,
                        Instant.EPOCH,
                        ZoneOffset.UTC,
                        site,
                        Household.NONE));
    }
}
