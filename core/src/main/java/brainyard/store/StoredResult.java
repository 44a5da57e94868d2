package brainyard.store;

import java.time.Instant;
import java.util.OptionalInt;

/**
 * What one player did at one table.
 *
 * @param startedAt the player's first move there
 * @param playedAt their latest
 */
public record StoredResult(
        String playerId,
        String code,
        String game,
        Instant startedAt,
        Instant playedAt,
        OptionalInt score,
        String detail) {}
