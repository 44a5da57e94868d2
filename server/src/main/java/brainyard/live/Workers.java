package brainyard.live;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import brainyard.table.Code;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The threads on which the core's blocking work runs. Call it from the event loop, where each future completes. */
public final class Workers {
    /** A table takes one job at a time, so more would only hold threads. */
    private static final int MOST_AT_A_TABLE = 4;

    private final Context loop;
    private final Map<Crew, Queues<Crew>> crews =
            Stream.of(Crew.values()).collect(toMap(crew -> crew, crew -> new Queues<>(crew.threads())));
    private final Queues<Map.Entry<Crew, Code>> byTable = new Queues<>(MOST_AT_A_TABLE);

    /** It reuses the thread that was busy last, and lets idle ones end. */
    private final Executor threads = Executors.newCachedThreadPool(job -> {
        Thread thread = new Thread(job, "worker");
        thread.setDaemon(true);
        return thread;
    });

    public Workers(Context loop) {
        this.loop = loop;
    }

    public <T> Future<T> run(Crew crew, Supplier<T> job) {
        return requireNonNull(crews.get(crew)).run(crew, () -> start(job));
    }

    /** For a job that will wait for this table's turn. */
    public <T> Future<T> run(Crew crew, Code table, Supplier<T> job) {
        return byTable.run(Map.entry(crew, table), () -> run(crew, job));
    }

    private <T> Future<T> start(Supplier<T> job) {
        CompletableFuture<T> done = new CompletableFuture<>();
        threads.execute(() -> {
            try {
                done.complete(job.get());
            } catch (RuntimeException | Error failure) {
                done.completeExceptionally(failure);
            }
        });
        return Future.fromCompletionStage(done, loop);
    }
}
