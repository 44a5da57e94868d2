package brainyard.live;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import brainyard.work.Lane;
import brainyard.work.Turns;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Turns among threads, first come, first served. */
public final class FairTurns implements Turns {
    private final Map<Lane, Semaphore> lanes =
            Stream.of(Lane.values()).collect(toMap(lane -> lane, lane -> new Semaphore(lane.width(), true)));

    /** An owner's is kept for as long as a job holds it or waits for it. */
    private final Cache<String, Semaphore> owners =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build();

    @Override
    public <T> T in(Lane lane, Supplier<T> job) {
        return holding(requireNonNull(lanes.get(lane)), job);
    }

    @Override
    public <T> T oneAtATime(String owner, Supplier<T> job) {
        return holding(owners.get(owner, first -> new Semaphore(1, true)), job);
    }

    private static <T> T holding(Semaphore turn, Supplier<T> job) {
        turn.acquireUninterruptibly();
        try {
            return job.get();
        } finally {
            turn.release();
        }
    }
}
