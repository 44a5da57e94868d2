package brainyard.work;

import brainyard.game.Effort;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import java.util.concurrent.Callable;

/** Runs jobs off the event loop. Those of great effort take turns on one thread, wherever they come from. */
public final class Workers {
    private final Vertx vertx;
    private final WorkerExecutor great;

    public Workers(Vertx vertx) {
        this.vertx = vertx;
        this.great = vertx.createSharedWorkerExecutor("long-search", 1);
    }

    public <T> Future<T> run(Effort effort, Callable<T> job) {
        return effort == Effort.GREAT ? great.executeBlocking(job, false) : vertx.executeBlocking(job, false);
    }
}
