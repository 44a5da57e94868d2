package brainyard.http;

import java.time.Duration;

/**
 * What one network address may ask for. A classroom shares one address, so each is set well above what 40 devices need.
 *
 * @param creationsPerMinute new tables, seats, players and decks
 * @param patience how long a connection may stay silent; a request's body gets five times this
 */
public record Limits(
        int requestsPerMinute,
        int creationsPerMinute,
        int wrongCodesPerMinute,
        int requestsAtOnce,
        int streamsAtOnce,
        int searchesAtOnce,
        int importsAtOnce,
        int downloadsAtOnce,
        int largeBodiesAtOnce,
        long storedBytesPerDay,
        Duration patience) {
    public static final Limits USUAL =
            new Limits(300_000, 12_000, 600, 1000, 500, 100, 4, 50, 100, 500L << 20, Duration.ofMinutes(1));

    private static final int ANY = Integer.MAX_VALUE;

    /** For benchmarks, which come from one address. */
    public static final Limits LIFTED =
            new Limits(ANY, ANY, ANY, ANY, ANY, ANY, ANY, ANY, ANY, Long.MAX_VALUE, USUAL.patience);

    /** How often an event stream shows that it is alive: twice within the patience, with time to spare. */
    public Duration heartbeat() {
        return patience.dividedBy(3);
    }
}
