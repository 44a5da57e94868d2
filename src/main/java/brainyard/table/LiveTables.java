package brainyard.table;

import brainyard.game.Refusal;
import brainyard.store.StoreFailure;
import brainyard.store.StoredTable;
import brainyard.store.TableStore;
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
    private final Function<StoredTable, Table<?, ?>> replay;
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

    LiveTables(Vertx vertx, TableStore store, Function<StoredTable, Table<?, ?>> replay, InstantSource clock) {
        this.vertx = vertx;
        this.store = store;
        this.replay = replay;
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
        return store.unchanged(
                        cached.identity().id(),
                        cached.length(),
                        cached.seats().stream().map(Seat::holder).toList())
                .compose(unchanged -> unchanged ? Future.succeededFuture(cached) : load(cached.code()));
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

    /**
     * Stores the step, then tells the listeners. If another writer got there first, the job is tried again on the table
     * as they left it.
     */
    <T> Future<T> commit(Table.Step<?, ?> step, Supplier<T> answer, Function<Table<?, ?>, Future<T>> again) {
        Table<?, ?> next = step.next();
        return written(
                        next.code(),
                        store.append(
                                next.identity().id(),
                                step.entry(),
                                step.results(),
                                next.match().finished()))
                .compose(appended -> {
                    if (!appended) {
                        return load(next.code()).compose(again);
                    }
                    publish(next);
                    return Future.succeededFuture(answer.get());
                });
    }

    /** After a failed write, only the database knows whether it was kept. */
    <T> Future<T> written(Code code, Future<T> write) {
        return write.onFailure(failure -> cache.invalidate(code));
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

    /** Reads these tables afresh. */
    void forget(Predicate<Table<?, ?>> outdated) {
        // A table that is being loaded just now may have been read before the change.
        Set<Code> affected = new HashSet<>(queues.busy());
        cache.asMap().values().stream().filter(outdated).map(Table::code).forEach(affected::add);
        affected.forEach(code -> queues.run(code, () -> {
            cache.invalidate(code);
            return listeners.containsKey(code) ? load(code) : Future.succeededFuture();
        }));
    }

    Future<Table<?, ?>> load(Code code) {
        return store.load(code.text())
                .map(stored -> stored.orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, "No game has this code.")))
                .compose(stored -> vertx.<Table<?, ?>>executeBlocking(() -> replay.apply(stored), false))
                .map(this::publish);
    }

    /** Tells the listeners now, and again when a clock of the match runs out. */
    Table<?, ?> publish(Table<?, ?> table) {
        Code code = table.code();
        Instant now = clock.instant();
        cache.put(code, table);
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
