package brainyard.table;

import brainyard.game.Effort;
import brainyard.game.Refusal;
import brainyard.store.StoreFailure;
import brainyard.store.TableStore;
import brainyard.work.Queues;
import brainyard.work.Workers;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The tables in memory, and those who listen to them. They are only a cache of the database. For one event loop. */
final class LiveTables {
    private static final int CACHED_BYTES = 64 * 1024 * 1024;
    private static final Duration CACHED_FOR = Duration.ofHours(1);

    private static final Duration RETRY_AFTER = Duration.ofSeconds(1);

    private final Vertx vertx;
    private final TableStore store;
    private final Games games;
    private final Workers workers;
    private final InstantSource clock;
    private final Queues<Code> queues = new Queues<>();
    private final Map<Code, List<Consumer<Table<?, ?>>>> listeners = new HashMap<>();
    private final Map<Code, Long> alarms = new HashMap<>();
    private final Cache<Code, Table<?, ?>> cache = Caffeine.newBuilder()
            .maximumWeight(CACHED_BYTES)
            .weigher((Code code, Table<?, ?> table) -> table.bytes())
            .expireAfterAccess(CACHED_FOR)
            .executor(Runnable::run)
            .build();

    LiveTables(Vertx vertx, TableStore store, Games games, InstantSource clock) {
        this.vertx = vertx;
        this.store = store;
        this.games = games;
        this.workers = new Workers(vertx);
        this.clock = clock;
        store.watch(
                code -> catchUp(new Code(code)),
                () -> List.copyOf(listeners.keySet()).forEach(this::catchUp));
    }

    /** Gives the job the table as it is once all earlier jobs on it are done. */
    <T> Future<T> inTurn(Code code, Function<Table<?, ?>, Future<T>> job) {
        return queues.run(code, () -> {
            Table<?, ?> cached = cache.getIfPresent(code);
            return (cached == null ? load(code) : current(cached)).compose(job);
        });
    }

    /** A player's next request can reach this server before the news of their last one does. */
    private Future<Table<?, ?>> current(Table<?, ?> cached) {
        return store.shared() ? refresh(cached) : Future.succeededFuture(cached);
    }

    /** Reads only what has been stored since the table was as given. */
    Future<Table<?, ?>> refresh(Table<?, ?> known) {
        return store.changes(known.identity().id(), known.length())
                .map(changes -> changes.orElseThrow(LiveTables::noSuchTable))
                .compose(changes -> changes.log().isEmpty() && changes.seats().equals(known.holders())
                        ? Future.succeededFuture(keep(known.hostSeen(changes.hostSeenAt())))
                        : workers.<Table<?, ?>>run(Effort.SLIGHT, () -> Replay.onto(known, changes))
                                .map(this::publish))
                .onFailure(failure -> cache.invalidate(known.code()));
    }

    private static Refusal noSuchTable() {
        return new Refusal(Refusal.Kind.UNKNOWN, "No game has this code.");
    }

    /** Passes on to the listeners what has been stored without this server, and keeps trying through an outage. */
    private void catchUp(Code code) {
        if (listeners.containsKey(code)) {
            inTurn(code, Future::succeededFuture).onFailure(failure -> {
                if (failure instanceof StoreFailure) {
                    vertx.setTimer(RETRY_AFTER.toMillis(), again -> catchUp(code));
                }
            });
        }
    }

    /** Stores the step that this device has caused, then tells the listeners. */
    <T> Future<T> commit(
            Table<?, ?> table,
            Table.Step<?, ?> step,
            Device device,
            Supplier<T> answer,
            Function<Table<?, ?>, Future<T>> again) {
        Table<?, ?> next = step.next();
        Optional<TableStore.Finish> finish =
                next.match().finished() && !table.match().finished()
                        ? Optional.of(next.elsewhereThan(device))
                        : Optional.empty();
        Future<Boolean> write = store.append(next.identity().id(), step.entry(), step.results(), finish);
        return settle(
                table,
                write,
                () -> {
                    device.allowance().spend(step.storedBytes());
                    publish(next);
                    return Future.succeededFuture(answer.get());
                },
                again);
    }

    /**
     * Goes on from a write that was based on this table. If another writer got there first, or one of its players was
     * deleted meanwhile, the job is tried again on the table as it is then.
     */
    <T> Future<T> settle(
            Table<?, ?> table,
            Future<Boolean> write,
            Supplier<Future<T>> written,
            Function<Table<?, ?>, Future<T>> again) {
        return write.compose(kept -> kept ? written.get() : refresh(table).compose(again), failure -> {
            if (failure instanceof Refusal refusal && refusal.kind() == Refusal.Kind.OVERTAKEN) {
                return refresh(table)
                        .compose(newer -> newer.holders().equals(table.holders())
                                ? Future.failedFuture(refusal)
                                : again.apply(newer));
            }
            if (!(failure instanceof Refusal)) {
                // Only the database knows whether the write was kept.
                cache.invalidate(table.code());
            }
            return Future.failedFuture(failure);
        });
    }

    /** Returns what to run to stop listening. */
    Runnable listen(Code code, Consumer<Table<?, ?>> listener) {
        listeners.computeIfAbsent(code, first -> new CopyOnWriteArrayList<>()).add(listener);
        return () -> listeners.computeIfPresent(code, (same, listening) -> {
            listening.remove(listener);
            if (!listening.isEmpty()) {
                return listening;
            }
            // Hardly anyone comes back to a finished table that everyone has left.
            cache.asMap().computeIfPresent(code, (again, table) -> table.match().finished() ? null : table);
            return null;
        });
    }

    /** Brings these tables up to date, in memory and for their listeners. */
    void refreshAll(Predicate<Table<?, ?>> outdated) {
        // A table that is being loaded just now may have been read before the change.
        Set<Code> affected = new HashSet<>(queues.busy());
        cache.asMap().values().stream().filter(outdated).map(Table::code).forEach(affected::add);
        affected.forEach(code -> queues.run(code, () -> {
            Table<?, ?> cached = cache.getIfPresent(code);
            return cached == null ? Future.succeededFuture() : refresh(cached);
        }));
    }

    private Future<Table<?, ?>> load(Code code) {
        return store.load(code.text())
                .map(stored -> stored.orElseThrow(LiveTables::noSuchTable))
                .compose(stored -> workers.<Replay<?, ?, ?>>run(
                        Effort.SLIGHT,
                        () -> Replay.of(games.named(stored.header().game()), stored)))
                .compose(replay -> workers.<Table<?, ?>>run(replay.effort(), replay::run))
                .map(this::publish);
    }

    /** For a change that no listener needs to hear of. */
    Table<?, ?> keep(Table<?, ?> table) {
        cache.put(table.code(), table);
        return table;
    }

    /** Tells the listeners now, and again when a clock of the match runs out. */
    Table<?, ?> publish(Table<?, ?> table) {
        Code code = table.code();
        Instant now = clock.instant();
        keep(table);
        listeners.getOrDefault(code, List.of()).forEach(listener -> listener.accept(table));
        Optional.ofNullable(alarms.remove(code)).ifPresent(vertx::cancelTimer);
        table.match()
                .at(now)
                .deadline()
                .ifPresent(end -> alarms.put(
                        code,
                        vertx.setTimer(
                                Duration.between(now, end).toMillis() + 1,
                                alarm -> inTurn(code, current -> Future.succeededFuture(publish(current))))));
        return table;
    }
}
