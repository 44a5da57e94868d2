package brainyard.live;

import brainyard.table.Code;
import brainyard.table.Table;
import brainyard.table.TableMemory;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The tables in memory. Whose turn it is at each is known only to the event loop, so that a move can wait without a thread. */
public final class TableCache implements TableMemory {
    private static final int CACHED_BYTES = 64 * 1024 * 1024;
    private static final Duration CACHED_FOR = Duration.ofHours(1);

    private final Context loop;
    private final Workers workers;
    private final boolean shared;
    private final Queues<Code> turns = new Queues<>(1);
    private final Cache<Code, Table<?, ?>> cache = Caffeine.newBuilder()
            .maximumWeight(CACHED_BYTES)
            .weigher((Code code, Table<?, ?> table) -> table.bytes())
            .expireAfterAccess(CACHED_FOR)
            .executor(Runnable::run)
            .build();
    private Consumer<Table<?, ?>> audience = nobodyYet -> {};

    /** The database is shared if other servers may be changing it. */
    public TableCache(Context loop, Workers workers, boolean shared) {
        this.loop = loop;
        this.workers = workers;
        this.shared = shared;
    }

    /** It is told on the event loop, in the order of the changes. */
    void announceTo(Consumer<Table<?, ?>> listener) {
        audience = listener;
    }

    /** For the event loop. The turn lasts until the job's future completes. */
    <T> Future<T> inAsyncTurn(Code code, Supplier<Future<T>> job) {
        return turns.run(code, job);
    }

    @Override
    public <T> T inTurn(Code code, Supplier<T> job) {
        CompletableFuture<Void> begun = new CompletableFuture<>();
        Promise<Void> ended = Promise.promise();
        onLoop(() -> turns.run(code, () -> {
            begun.complete(null);
            return ended.future();
        }));
        begun.join();
        try {
            return job.get();
        } finally {
            onLoop(ended::complete);
        }
    }

    private void onLoop(Runnable task) {
        if (Context.isOnEventLoopThread()) {
            task.run();
        } else {
            loop.runOnContext(now -> task.run());
        }
    }

    @Override
    public Optional<Table<?, ?>> find(Code code) {
        return Optional.ofNullable(cache.getIfPresent(code));
    }

    @Override
    public void keep(Table<?, ?> table) {
        cache.put(table.code(), table);
    }

    @Override
    public void announce(Table<?, ?> table) {
        keep(table);
        onLoop(() -> audience.accept(table));
    }

    @Override
    public void forget(Code code) {
        cache.invalidate(code);
    }

    void forgetIfFinished(Code code) {
        cache.asMap().computeIfPresent(code, (same, table) -> table.match().finished() ? null : table);
    }

    @Override
    public boolean mayLag() {
        return shared;
    }

    @Override
    public void refreshAll(Predicate<Table<?, ?>> outdated, Consumer<Table<?, ?>> refresh) {
        onLoop(() -> {
            // A table that is being loaded just now may have been read before the change.
            Set<Code> affected = new HashSet<>(turns.busy());
            cache.asMap().values().stream().filter(outdated).map(Table::code).forEach(affected::add);
            affected.forEach(code -> turns.run(
                    code,
                    () -> workers.run(Crew.UPKEEP, () -> {
                        find(code).ifPresent(refresh);
                        return code;
                    })));
        });
    }
}
