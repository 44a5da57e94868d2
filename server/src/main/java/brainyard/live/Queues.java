package brainyard.live;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;

/** Runs asynchronous jobs a few at a time for each key, in the order they came. For use on one thread. */
public final class Queues<K> {
    private static final class Line {
        final Queue<Promise<Void>> waiting = new ArrayDeque<>(1);
        int running;
        boolean starting;
    }

    private final int width;
    private final Map<K, Line> lines = new HashMap<>();

    /** The width is how many jobs of one key may be under way. */
    public Queues(int width) {
        this.width = width;
    }

    public <T> Future<T> run(K key, Supplier<Future<T>> job) {
        Line line = lines.computeIfAbsent(key, first -> new Line());
        Promise<Void> turn = Promise.promise();
        Future<T> done = turn.future().compose(begun -> job.get()).andThen(outcome -> {
            line.running--;
            startWaiting(key, line);
        });
        line.waiting.add(turn);
        startWaiting(key, line);
        return done;
    }

    /** A job that ends at once leaves the next to this same loop, so a long line needs no deep stack. */
    private void startWaiting(K key, Line line) {
        if (line.starting) {
            return;
        }
        line.starting = true;
        while (line.running < width && !line.waiting.isEmpty()) {
            line.running++;
            line.waiting.remove().complete();
        }
        line.starting = false;
        if (line.running == 0) {
            lines.remove(key);
        }
    }

    /** The keys with a job under way. */
    public Set<K> busy() {
        return Set.copyOf(lines.keySet());
    }
}
