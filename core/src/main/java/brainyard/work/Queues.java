package brainyard.work;

import io.vertx.core.Future;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Runs asynchronous jobs one at a time for each key, in the order they came. For use on one thread. */
public final class Queues<K> {
    private final Map<K, Future<?>> lastInLine = new HashMap<>();

    public <T> Future<T> run(K key, Supplier<Future<T>> job) {
        Future<T> done = lastInLine.getOrDefault(key, Future.succeededFuture()).transform(earlier -> job.get());
        lastInLine.put(key, done);
        return done.andThen(outcome -> lastInLine.remove(key, done));
    }

    /** The keys with a job under way or waiting. */
    public Set<K> busy() {
        return Set.copyOf(lastInLine.keySet());
    }
}
