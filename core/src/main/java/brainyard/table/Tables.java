package brainyard.table;

import brainyard.game.Game;
import brainyard.game.Outcome;
import brainyard.game.Refusal;
import brainyard.game.TableEvent;
import brainyard.household.PlayerRef;
import brainyard.json.Json;
import brainyard.store.Database;
import brainyard.store.StoredTable;
import brainyard.store.TableListStore;
import brainyard.store.TableStore;
import brainyard.work.Queues;
import brainyard.work.Workers;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Everything that can be asked of a table. A change is on disk before anyone hears of it.
 *
 * <p>Call it from one event loop only. A request that cannot be met fails its future with a {@link Refusal}.
 */
public final class Tables {
    /** A host who is watching is noted only once the players are this near to taking over, so a lively table costs no write. */
    private static final Duration NOTE_HOST_WITHIN = Attendance.HOST_GONE_AFTER.minusMinutes(1);

    private static final int WITHDRAWALS_AT_ONCE = 8;

    private final TableStore store;
    private final TableListStore lists;
    private final Games games;
    private final InstantSource clock;
    private final LiveTables live;
    private final TableOpener opener;

    /** A long list takes a while, and one device is not to have all of the database's readers. */
    private final Queues<String> listings = new Queues<>();

    /** @param random deals cards and picks codes, so outside tests it must be unpredictable */
    public Tables(Vertx vertx, Database database, List<Game<?, ?, ?, ?>> games, InstantSource clock, Random random) {
        this.store = new TableStore(database);
        this.lists = new TableListStore(database);
        this.games = new Games(List.copyOf(games));
        // As precise as the log, so that replay sees the times that live play saw.
        this.clock = () -> Instant.ofEpochMilli(clock.millis());
        this.live = new LiveTables(vertx, store, this.games, clock);
        this.opener = new TableOpener(store, live, new Workers(vertx), this.clock, random);
    }

    public Future<TableView<?>> open(Device device, NewTable request) {
        return Future.succeededFuture()
                .compose(start -> opener.open(games.named(request.game()), device, request))
                .compose(table -> viewOf(table, device));
    }

    /**
     * Seats the same players at a new table, and returns its code. With a device each there is only one rematch, and
     * everyone is told of it.
     *
     * @param options in place of those of the old table
     */
    public Future<Code> rematch(Code code, Device device, Optional<Record> options) {
        return live.inTurn(code, table -> opener.rematch(table, device, options));
    }

    public Future<TableView<?>> view(Code code, Device device) {
        return live.inTurn(code, table -> viewOf(table, device));
    }

    private Future<TableView<?>> viewOf(Table<?, ?> table, Device device) {
        return Future.succeededFuture(Views.of(table, device, clock.instant()));
    }

    /** The device's view of a finished table, with the state as these seats see it. */
    public Future<TableView<?>> viewFrom(Set<Integer> seats, Code code, Device device) {
        return live.inTurn(code, table -> Future.succeededFuture(Views.from(seats, table, device, clock.instant())));
    }

    public Future<TableView<?>> play(Code code, Device device, MoveRequest request) {
        device.allowance().requireRoomToGoOn();
        return live.inTurn(code, table -> play(table, device, request));
    }

    private <M, V> Future<TableView<?>> play(Table<M, V> table, Device device, MoveRequest request) {
        return table.step(device, request, clock.instant())
                .map(step -> live.<TableView<?>>commit(
                        table,
                        step,
                        device,
                        () -> Views.reply(step.next(), device, request.seat()),
                        newer -> play(newer, device, request)))
                .orElseGet(() -> viewOf(table, device));
    }

    /** Seats this player of the device at an open table. */
    public Future<TableView<?>> join(Code code, Device device, PlayerRef player, TableEvent.Join join) {
        return live.inTurn(code, table -> join(table, device, player, join));
    }

    private Future<TableView<?>> join(Table<?, ?> table, Device device, PlayerRef player, TableEvent.Join join) {
        if (!TablePermissions.admit(table, device, player)) {
            return viewOf(table, device);
        }
        Instant now = clock.instant();
        table.match().handle(join, now).orRefuse();
        StoredTable.Entry entry = new StoredTable.Entry(table.length(), OptionalInt.empty(), Json.write(join), now);
        return live.settle(
                table,
                store.seat(table.identity().id(), entry, table.seats().size(), device.id(), player),
                () -> live.refresh(table).compose(seated -> viewOf(seated, device)),
                newer -> join(newer, device, player, join));
    }

    /** Closes the table, drops a player, or moves the game on or ends it. */
    public Future<TableView<?>> direct(Code code, Device device, TableEvent event) {
        return live.inTurn(code, table -> direct(table, device, event));
    }

    private Future<TableView<?>> direct(Table<?, ?> table, Device device, TableEvent event) {
        Instant now = clock.instant();
        if (!TablePermissions.allow(table, device, event, now)) {
            return viewOf(table, device);
        }
        Table.Step<?, ?> step = table.step(
                event instanceof TableEvent.Advance advance && !table.hostedBy(device)
                        ? new TableEvent.Takeover(advance.step())
                        : event,
                now);
        return live.commit(
                table, step, device, () -> Views.of(step.next(), device, now), newer -> direct(newer, device, event));
    }

    /**
     * Drops a player who is about to be deleted from every table where others would wait for them.
     *
     * @return the codes of those tables
     */
    public Future<Set<String>> withdraw(String playerId, Device device) {
        return lists.awaiting(playerId)
                .compose(codes -> withdraw(List.copyOf(codes), playerId, device).map(codes));
    }

    /** A few at a time, since each table has to be in memory. Halving keeps the chain of futures short. */
    private Future<?> withdraw(List<String> codes, String playerId, Device device) {
        int half = codes.size() / 2;
        return codes.size() > WITHDRAWALS_AT_ONCE
                ? withdraw(codes.subList(0, half), playerId, device)
                        .compose(first -> withdraw(codes.subList(half, codes.size()), playerId, device))
                : Future.all(codes.stream()
                        .map(code -> live.inTurn(new Code(code), table -> withdraw(table, playerId, device)))
                        .toList());
    }

    private Future<Boolean> withdraw(Table<?, ?> table, String playerId, Device device) {
        Instant now = clock.instant();
        OptionalInt seat = table.seatsOf(playerId)
                .filter(held -> !(table.match().handle(new TableEvent.Drop(held), now) instanceof Outcome.Refused))
                .findFirst();
        return seat.isEmpty()
                ? Future.succeededFuture(false)
                : live.commit(
                        table,
                        table.step(new TableEvent.Drop(seat.getAsInt()), now),
                        device,
                        () -> true,
                        newer -> withdraw(newer, playerId, device));
    }

    /**
     * Passes the device's whole view to the listener, at once and after every change.
     *
     * @return what to run to stop listening
     */
    public Future<Runnable> watch(Code code, Device device, Consumer<TableView<?>> listener) {
        return listen(code, table -> listener.accept(Views.of(table, device, clock.instant())));
    }

    /** As {@link #watch}, with no view. */
    public Future<Runnable> watchForNews(Code code, Consumer<TableNews> listener) {
        return listen(code, table -> listener.accept(TableNews.of(table)));
    }

    private Future<Runnable> listen(Code code, Consumer<Table<?, ?>> listener) {
        return live.inTurn(code, table -> {
            listener.accept(table);
            return Future.succeededFuture(live.listen(code, listener));
        });
    }

    /** The device has the table in sight. As long as the host's has, no player takes over. */
    public Future<?> noteWatching(Code code, Device device) {
        return live.inTurn(code, table -> {
            Instant now = clock.instant();
            boolean inDoubt = table.seatingPlan().separate()
                    && !table.match().finished()
                    && table.hostedBy(device)
                    && table.stalledAt(now).isBefore(now.plus(NOTE_HOST_WITHIN));
            return inDoubt
                    ? store.noteHostSeen(table.identity().id(), now).map(noted -> live.keep(table.hostSeen(now)))
                    : Future.succeededFuture();
        });
    }

    /** Whether the device has a seat at this table, or hosts it. */
    public Future<Boolean> belongsAt(Code code, Device device) {
        return live.inTurn(
                code,
                table -> Future.succeededFuture(
                        table.hostedBy(device) || !table.seatsOf(device).isEmpty()));
    }

    /** Brings the tables in memory up to date after a player's name or devices have changed, or they were deleted. */
    public void playerChanged(String playerId) {
        live.refreshAll(table -> table.seatsOf(playerId).findAny().isPresent());
    }

    /** The device's unfinished tables, and those whose result it has yet to see. Latest first. */
    public Future<List<TableListStore.Waiting>> waitingFor(Device device) {
        return device.equals(Device.UNKNOWN)
                ? Future.succeededFuture(List.of())
                : listings.run(device.id(), () -> lists.waitingFor(device.id(), games::label));
    }

    public Future<?> noteResultSeen(Code code, Device device) {
        return lists.noteSeen(code.text(), device.id());
    }
}
