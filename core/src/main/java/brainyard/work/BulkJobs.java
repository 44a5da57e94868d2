package brainyard.work;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Runs jobs that hold a history, a file or many decks in memory, and so few at once that they fit. A job has a plain
 * thread, on which it may {@link Future#await} the database.
 */
public final class BulkJobs {
    public enum Size {
        /** Some 16 MB of memory at most. */
        SMALL,
        /** Up to half of the memory, so they take turns. */
        LARGE
    }

    private static final int SMALL_AT_ONCE = 3;
    private static final Duration IDLE_THREAD_KEPT_FOR = Duration.ofMinutes(1);

    private final Vertx vertx;
    private final Queues<String> owners = new Queues<>();
    private final Executor small = threads(SMALL_AT_ONCE);
    private final Executor large = threads(1);

    public BulkJobs(Vertx vertx) {
        this.vertx = vertx;
    }

    private static Executor threads(int count) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                count, count, IDLE_THREAD_KEPT_FOR.toSeconds(), TimeUnit.SECONDS, new LinkedBlockingQueue<>(), job -> {
                    Thread thread = new Thread(job, "bulk");
                    thread.setDaemon(true);
                    return thread;
                });
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    /** One owner's jobs run one after another, so nobody can fill the queue. Call it from the event loop. */
    public <T> Future<T> run(String owner, Size size, Callable<T> job) {
        return owners.run(owner, () -> start(size, job));
    }

    /** For a job whose size is known only once a small one has surveyed what it is to work on. */
    public <S, T> Future<T> run(String owner, Callable<S> survey, Function<S, Size> size, Function<S, T> job) {
        return owners.run(
                owner,
                () -> start(Size.SMALL, survey).compose(found -> start(size.apply(found), () -> job.apply(found))));
    }

    private <T> Future<T> start(Size size, Callable<T> job) {
        CompletableFuture<T> done = new CompletableFuture<>();
        (size == Size.SMALL ? small : large).execute(() -> {
            try {
                done.complete(job.call());
            } catch (Exception | Error failure) {
                done.completeExceptionally(failure);
            }
        });
        return Future.fromCompletionStage(done, vertx.getOrCreateContext());
    }
}
