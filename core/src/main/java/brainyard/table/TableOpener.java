package brainyard.table;

import brainyard.game.Effort;
import brainyard.game.Game;
import brainyard.game.Match;
import brainyard.game.TableEvent;
import brainyard.json.Json;
import brainyard.store.StoredTable;
import brainyard.store.TableStore;
import brainyard.work.Workers;
import com.google.gson.JsonObject;
import io.vertx.core.Future;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Sets up new tables and rematches. */
final class TableOpener {
    private static final int STORED_BYTES_A_SEAT = 200;

    private final TableStore store;
    private final LiveTables live;
    private final Workers workers;
    private final InstantSource clock;
    private final Random random;

    TableOpener(TableStore store, LiveTables live, Workers workers, InstantSource clock, Random random) {
        this.store = store;
        this.live = live;
        this.workers = workers;
        this.clock = clock;
        this.random = random;
    }

    /** A table that is ready to be stored. */
    private record Prepared<M, V>(Game<?, ?, M, V> game, StoredTable.Header header, Match<M, V> start) {}

    Future<Table<?, ?>> open(Game<?, ?, ?, ?> game, Device device, NewTable request) {
        SeatingPlan seatingPlan = request.seatingPlan(device, game.mostSharedSeats());
        return prepare(game, seatingPlan, request.players().size(), request.options())
                .compose(prepared -> store.create(prepared.header(), device.id(), request.players())
                        .compose(created -> created.isPresent()
                                ? Future.succeededFuture(begin(prepared, created.get(), device))
                                : open(game, device, request)));
    }

    /** @param options in place of those of the old table */
    Future<Code> rematch(Table<?, ?> table, Device device, Optional<Record> options) {
        TablePermissions.allowRematch(table, device);
        if (table.rematch().isPresent()) {
            return Future.succeededFuture(table.rematch().get());
        }
        List<Integer> staying = IntStream.range(0, table.seats().size())
                .filter(seat -> table.seats().get(seat).hasPlayer()
                        && !table.seats().get(seat).dropped())
                .boxed()
                .toList();
        JsonObject chosen = Json.tree(options.orElseGet(() -> table.match().rematchOptions(staying)));
        return prepare(table.identity().game(), rematchSeating(table, device, staying), staying.size(), chosen)
                .compose(prepared -> {
                    Code code = new Code(prepared.header().code());
                    Optional<Table.Step<?, ?>> onward = table.seatingPlan().separate()
                            ? Optional.of(table.step(new TableEvent.Rematch(code.text()), clock.instant()))
                            : Optional.empty();
                    Future<Optional<StoredTable>> created = store.createRematch(
                            prepared.header(),
                            staying.stream().map(table::playerAt).toList(),
                            table.identity().id(),
                            onward.map(Table.Step::entry));
                    return live.settle(
                            table,
                            created.map(Optional::isPresent),
                            () -> {
                                begin(prepared, created.result().orElseThrow(), device);
                                onward.ifPresent(step -> live.publish(step.next()));
                                return Future.succeededFuture(code);
                            },
                            newer -> rematch(newer, device, options));
                });
    }

    /** If the host was a player who has gone, whoever asks for the rematch runs it. */
    private static SeatingPlan rematchSeating(Table<?, ?> table, Device device, List<Integer> staying) {
        SeatingPlan old = table.seatingPlan();
        if (!old.separate()) {
            return new SeatingPlan(old.seating(), staying.size(), device.id(), false);
        }
        if (!old.hostPlays() || staying.contains(0)) {
            return old;
        }
        boolean seatedFirst = !staying.isEmpty() && table.seatsOf(device).contains(staying.get(0));
        return new SeatingPlan(old.seating(), old.capacity(), device.id(), seatedFirst);
    }

    private <O, S, M, V> Future<Prepared<M, V>> prepare(
            Game<O, S, M, V> game, SeatingPlan seatingPlan, int seats, JsonObject written) {
        return workers.run(Effort.SLIGHT, () -> Json.read(written, game.optionsType(), "options"))
                .compose(options -> setUp(game, seatingPlan, seats, options));
    }

    private <O, S, M, V> Future<Prepared<M, V>> setUp(
            Game<O, S, M, V> game, SeatingPlan seatingPlan, int seats, O options) {
        return workers.run(game.effortToSetUp(options), () -> {
            S setup = game.setUp(options, seatingPlan.seating(), seatingPlan.capacity(), random);
            StoredTable.Header header = new StoredTable.Header(
                    Code.random(random).text(),
                    game.id(),
                    game.rulesVersion(),
                    Json.write(setup),
                    seatingPlan.seating(),
                    seatingPlan.capacity(),
                    seatingPlan.host(),
                    seatingPlan.hostPlays(),
                    clock.instant());
            return new Prepared<>(game, header, game.start(game.rulesVersion(), setup, seatingPlan.seating(), seats));
        });
    }

    private <M, V> Table<?, ?> begin(Prepared<M, V> prepared, StoredTable stored, Device device) {
        List<StoredTable.SeatRow> seats = stored.changes().seats();
        device.allowance().spend(stored.header().setup().length() + (long) STORED_BYTES_A_SEAT * seats.size());
        return live.publish(Table.opened(prepared.game(), stored, seats, prepared.start()));
    }
}
