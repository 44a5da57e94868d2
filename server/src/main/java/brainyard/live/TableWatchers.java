package brainyard.live;

import brainyard.sql.Database;
import brainyard.store.StoreFailure;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.Table;
import brainyard.table.Tables;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Those who are listening to tables. They hear of every change, whichever server made it. For the event loop. */
public final class TableWatchers {
    private static final Duration RETRY_AFTER = Duration.ofSeconds(1);

    private final Context loop;
    private final Workers workers;
    private final Tables tables;
    private final TableCache cache;
    private final Map<Code, List<Consumer<Table<?, ?>>>> listeners = new HashMap<>();
    private final Map<Code, Long> alarms = new HashMap<>();

    /** Tables for which a catching up is waiting to begin, and so will see any later change too. */
    private final Set<Code> behind = ConcurrentHashMap.newKeySet();

    public TableWatchers(Context loop, Workers workers, Tables tables, TableCache cache, Database database) {
        this.loop = loop;
        this.workers = workers;
        this.tables = tables;
        this.cache = cache;
        cache.announceTo(this::tell);
        database.watch(
                code -> loop.runOnContext(now -> catchUp(new Code(code))),
                () -> loop.runOnContext(now -> List.copyOf(listeners.keySet()).forEach(this::catchUp)));
    }

    /**
     * Passes the table to the listener, at once and after every change.
     *
     * @return what to run to stop listening
     */
    public Future<Runnable> watch(Code code, Consumer<Table<?, ?>> listener) {
        return cache.inAsyncTurn(
                        code,
                        () -> Future.succeededFuture(cache.find(code)
                                .filter(table -> !cache.mayLag())
                                .map(table -> add(table, listener))))
                .compose(added -> added.map(Future::succeededFuture).orElseGet(() -> loadAndAdd(code, listener)));
    }

    /** The listener is added during the table's turn, so that it misses no change. */
    private Future<Runnable> loadAndAdd(Code code, Consumer<Table<?, ?>> listener) {
        return workers.run(
                Crew.TABLES,
                code,
                () -> tables.read(
                        code,
                        table -> CompletableFuture.supplyAsync(
                                        () -> add(table, listener), task -> loop.runOnContext(now -> task.run()))
                                .join()));
    }

    private Runnable add(Table<?, ?> table, Consumer<Table<?, ?>> listener) {
        Code code = table.code();
        listener.accept(table);
        setAlarm(table);
        listeners.computeIfAbsent(code, first -> new CopyOnWriteArrayList<>()).add(listener);
        return () -> listeners.computeIfPresent(code, (same, listening) -> {
            listening.remove(listener);
            if (!listening.isEmpty()) {
                return listening;
            }
            // Hardly anyone comes back to a finished table that everyone has left.
            cache.forgetIfFinished(code);
            return null;
        });
    }

    /** As {@link Tables#noteWatching}, which most calls can do without. It never fails. */
    public Future<?> noteWatching(Code code, Device device) {
        boolean needless = cache.find(code)
                .filter(table -> !table.needsSignOfLife(device, tables.now()))
                .isPresent();
        return needless
                ? Future.succeededFuture()
                : workers.run(Crew.TABLES, code, () -> {
                            tables.noteWatching(code, device);
                            return true;
                        })
                        .otherwise(false);
    }

    private void tell(Table<?, ?> table) {
        List<Consumer<Table<?, ?>>> listening = listeners.get(table.code());
        if (listening != null) {
            listening.forEach(listener -> listener.accept(table));
            setAlarm(table);
        }
    }

    /** The listeners are told again when a clock of the match runs out. */
    private void setAlarm(Table<?, ?> table) {
        Code code = table.code();
        Instant now = tables.now();
        Optional.ofNullable(alarms.remove(code)).ifPresent(loop.owner()::cancelTimer);
        table.match()
                .at(now)
                .deadline()
                .ifPresent(end -> alarms.put(
                        code, loop.owner().setTimer(Duration.between(now, end).toMillis() + 1, alarm -> {
                            alarms.remove(code);
                            keepTrying(
                                    code,
                                    () -> tables.read(code, current -> {
                                        cache.announce(current);
                                        return current;
                                    }));
                        })));
    }

    /** Reading a table announces whatever has been stored without this server. */
    private void catchUp(Code code) {
        if (listeners.containsKey(code) && behind.add(code)) {
            keepTrying(code, () -> {
                behind.remove(code);
                return tables.read(code, current -> current);
            });
        }
    }

    /** Through an outage, for as long as anyone is listening. */
    private void keepTrying(Code code, Supplier<Table<?, ?>> job) {
        if (listeners.containsKey(code)) {
            workers.run(Crew.TABLES, code, job).onFailure(failure -> {
                if (failure instanceof StoreFailure) {
                    loop.owner().setTimer(RETRY_AFTER.toMillis(), again -> keepTrying(code, job));
                }
            });
        }
    }
}
