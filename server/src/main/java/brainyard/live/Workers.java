package brainyard.live;

import brainyard.table.Device;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** The threads on which the core's blocking work runs. Call it from the event loop, where each future completes. */
public final class Workers {
    /** Most of them are waiting, for the database or for a turn. */
    private static final int MOST_THREADS = 256;

    private static final int MOST_FOR_A_DEVICE = 8;
    private static final int MOST_AHEAD = 4;

    private final Context loop;
    private final Queues<Workers> requests = new Queues<>(MOST_THREADS);
    private final Queues<Workers> ahead = new Queues<>(MOST_AHEAD);
    private final Queues<String> byDevice = new Queues<>(MOST_FOR_A_DEVICE);

    /** It reuses the thread that was busy last, and lets idle ones end. */
    private final Executor threads = Executors.newCachedThreadPool(job -> {
        Thread thread = new Thread(job, "worker");
        thread.setDaemon(true);
        return thread;
    });

    public Workers(Context loop) {
        this.loop = loop;
    }

    /** No device gets more than a few of the threads, however much it asks at once. */
    public <T> Future<T> run(Device device, Supplier<T> job) {
        return device.equals(Device.UNKNOWN) ? run(job) : byDevice.run(device.id(), () -> run(job));
    }

    public <T> Future<T> run(Supplier<T> job) {
        return requests.run(this, () -> start(job));
    }

    /** For a job that every one of the other threads may be waiting for. */
    Future<?> runAhead(Runnable job) {
        return ahead.run(
                this,
                () -> start(() -> {
                    job.run();
                    return true;
                }));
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
