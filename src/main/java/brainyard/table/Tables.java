package brainyard.table;

import brainyard.game.Game;
import brainyard.game.Label;
import brainyard.game.Match;
import brainyard.game.Outcome;
import brainyard.game.Refusal;
import brainyard.game.TableEvent;
import brainyard.game.Words;
import brainyard.json.Json;
import brainyard.store.Database;
import brainyard.store.PlayerName;
import brainyard.store.StoredTable;
import brainyard.store.TableStore;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Everything that can be asked of a table. A change is on disk before anyone hears of it.
 *
 * <p>Call it from one event loop only. A request that cannot be met fails its future with a {@link Refusal}.
 */
public final class Tables {
    private static final int MOST_UNFINISHED = 100;

    private final Vertx vertx;
    private final TableStore store;
    private final List<Game<?, ?, ?, ?>> games;
    private final InstantSource clock;
    private final Random random;
    private final LiveTables live;

    /** @param random deals cards and picks codes, so outside tests it must be unpredictable */
    public Tables(Vertx vertx, Database database, List<Game<?, ?, ?, ?>> games, InstantSource clock, Random random) {
        this.vertx = vertx;
        this.store = new TableStore(database);
        this.games = List.copyOf(games);
        this.clock = clock;
        this.random = random;
        this.live = new LiveTables(
                vertx, store, stored -> Replay.of(game(stored.header().game()), stored), clock);
    }

    public Future<TableView<?>> open(Device device, NewTable request) {
        return Future.succeededFuture()
                .compose(start -> {
                    Game<?, ?, ?, ?> game = game(request.game());
                    List<PlayerName> names = request.names(game.mostSharedSeats());
                    ObjectNode options = request.options().orElseGet(JsonNodeFactory.instance::objectNode);
                    return create(
                            game,
                            request.venue(device),
                            names.size(),
                            options,
                            header -> store.create(header, device.id(), names));
                })
                .map(table -> table.view(device, now()));
    }

    private record Opening<M, V>(String setup, Match<M, V> start) {}

    private <O, S, M, V> Future<Table<?, ?>> create(
            Game<O, S, M, V> game,
            Venue venue,
            int seats,
            ObjectNode options,
            Function<StoredTable.Header, Future<Optional<StoredTable>>> insert) {
        Callable<Opening<M, V>> settle = () -> {
            S setup = game.setUp(
                    Json.read(options, game.optionsType(), "options"), venue.seating(), venue.capacity(), random);
            return new Opening<>(Json.write(setup), game.start(game.rulesVersion(), setup, venue.seating(), seats));
        };
        return vertx.executeBlocking(settle, false)
                .compose(opening -> insert.apply(header(game, venue, opening.setup()))
                        .compose(created -> created.map(stored -> Future.<Table<?, ?>>succeededFuture(
                                        live.publish(Table.opened(game, stored, stored.seats(), opening.start()))))
                                .orElseGet(() -> create(game, venue, seats, options, insert))));
    }

    private StoredTable.Header header(Game<?, ?, ?, ?> game, Venue venue, String setup) {
        return new StoredTable.Header(
                Code.random(random).text(),
                game.id(),
                game.rulesVersion(),
                setup,
                venue.seating(),
                venue.capacity(),
                venue.host(),
                venue.hostPlays(),
                now());
    }

    /**
     * Seats the same players at a new table, and returns its code. With a device each there is only one rematch, and
     * everyone is told of it.
     *
     * @param options in place of those of the old table
     */
    public Future<Code> rematch(Code code, Device device, Optional<Record> options) {
        return live.inTurn(code, table -> {
            Etiquette.allowRematch(table, device);
            if (table.rematch().isPresent()) {
                return Future.succeededFuture(table.rematch().get());
            }
            List<Seat> staying = table.seats().stream()
                    .filter(seat -> seat.hasPlayer() && !seat.dropped())
                    .toList();
            Venue old = table.venue();
            boolean hostStays =
                    old.hostPlays() && staying.contains(table.seats().get(0));
            Venue venue =
                    new Venue(old.seating(), old.separate() ? old.capacity() : staying.size(), old.host(), hostStays);
            List<String> players =
                    staying.stream().map(seat -> seat.holder().playerId()).toList();
            ObjectNode chosen = Json.tree(options.orElseGet(table.match()::rematchOptions));
            return create(
                            table.identity().game(),
                            venue,
                            players.size(),
                            chosen,
                            header -> store.create(header, players))
                    .compose(
                            next -> old.separate() ? pointTo(table, next.code()) : Future.succeededFuture(next.code()));
        });
    }

    private Future<Code> pointTo(Table<?, ?> table, Code rematch) {
        return table.rematch()
                .map(Future::succeededFuture)
                .orElseGet(() -> live.commit(
                        table.step(new TableEvent.Rematch(rematch.text()), now()),
                        () -> rematch,
                        newer -> pointTo(newer, rematch)));
    }

    public Future<TableView<?>> view(Code code, Device device) {
        return live.inTurn(code, table -> viewOf(table, device));
    }

    private Future<TableView<?>> viewOf(Table<?, ?> table, Device device) {
        return Future.succeededFuture(table.view(device, now()));
    }

    public Future<TableView<?>> play(Code code, Device device, MoveRequest request) {
        return live.inTurn(code, table -> play(table, device, request));
    }

    private <M, V> Future<TableView<?>> play(Table<M, V> table, Device device, MoveRequest request) {
        return table.step(device, request, now())
                .map(step -> live.<TableView<?>>commit(
                        step, () -> step.next().reply(device, request.seat()), newer -> play(newer, device, request)))
                .orElseGet(() -> viewOf(table, device));
    }

    /** Seats the device's player of this name at an open table. */
    public Future<TableView<?>> join(Code code, Device device, String typedName) {
        return live.inTurn(code, table -> join(table, device, PlayerName.forSeat(typedName, 0)));
    }

    private Future<TableView<?>> join(Table<?, ?> table, Device device, PlayerName name) {
        if (!Etiquette.admit(table, device, name)) {
            return viewOf(table, device);
        }
        StoredTable.Entry entry =
                new StoredTable.Entry(table.length(), OptionalInt.empty(), Json.write(new TableEvent.Join()), now());
        // Once seated, or beaten to the seat, the same question has its answer in the table as it then stands.
        return live.written(
                        table.code(),
                        store.seat(table.identity().id(), entry, table.seats().size(), device.id(), name))
                .compose(written -> live.load(table.code()))
                .compose(newer -> join(newer, device, name));
    }

    /** Closes the table, drops a player, or moves the game on or ends it. */
    public Future<TableView<?>> direct(Code code, Device device, TableEvent event) {
        return live.inTurn(code, table -> direct(table, device, event));
    }

    private Future<TableView<?>> direct(Table<?, ?> table, Device device, TableEvent event) {
        if (!Etiquette.allow(table, device, event, now())) {
            return viewOf(table, device);
        }
        Table.Step<?, ?> step = table.step(event, now());
        return live.commit(step, () -> step.next().view(device, now()), newer -> direct(newer, device, event));
    }

    /** Drops a player who is about to be deleted from every table where others would wait for them. */
    public Future<?> withdraw(String playerId) {
        return store.unfinishedOf(playerId)
                .compose(codes -> Future.all(codes.stream()
                        .map(code -> live.inTurn(new Code(code), table -> withdraw(table, playerId)))
                        .toList()));
    }

    private Future<Boolean> withdraw(Table<?, ?> table, String playerId) {
        OptionalInt seat = table.seatsOf(playerId)
                .filter(held -> !(table.match().handle(new TableEvent.Drop(held), now()) instanceof Outcome.Refused))
                .findFirst();
        return seat.isEmpty()
                ? Future.succeededFuture(false)
                : live.commit(
                        table.step(new TableEvent.Drop(seat.getAsInt()), now()),
                        () -> true,
                        newer -> withdraw(newer, playerId));
    }

    /**
     * Passes the device's whole view to the listener, at once and after every change.
     *
     * @return what to run to stop listening
     */
    public Future<Runnable> watch(Code code, Device device, Consumer<TableView<?>> listener) {
        return live.inTurn(code, table -> {
            listener.accept(table.view(device, now()));
            return Future.succeededFuture(live.listen(code, changed -> listener.accept(changed.view(device, now()))));
        });
    }

    public Future<String> playerAt(Code code, int seat) {
        return live.inTurn(code, table -> Future.succeededFuture(table.playerAt(seat)));
    }

    /** Brings the tables in memory up to date after a player's name or devices have changed, or they were deleted. */
    public void playerChanged(String playerId) {
        live.forget(table -> table.seatsOf(playerId).findAny().isPresent());
    }

    public Future<List<TableStore.Unfinished>> unfinished(Device device) {
        return store.unfinished(device.id(), MOST_UNFINISHED, now(), (id, setup) -> label(game(id), setup));
    }

    private static <S> Label label(Game<?, S, ?, ?> game, String setup) {
        return game.label(Json.readStored(setup, game.setupType()));
    }

    private Game<?, ?, ?, ?> game(String id) {
        for (Game<?, ?, ?, ?> game : games) {
            if (game.id().equals(id)) {
                return game;
            }
        }
        List<String> known = games.stream().map(game -> '"' + game.id() + '"').toList();
        throw Refusal.malformed("game must be " + Words.list(known, "or") + ".");
    }

    /** As precise as the log, so that replay sees the times that live play saw. */
    private Instant now() {
        return Instant.ofEpochMilli(clock.millis());
    }
}
