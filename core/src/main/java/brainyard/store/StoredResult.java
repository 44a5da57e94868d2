package brainyard.store;

import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * What one player did at one table.
 *
 * @param startedAt the player's first move there
 * @param playedAt their latest
 * @param tableId present if it was played here. Results with the same one are rivals.
 * @param rivals present if it was imported, and so brings its rivals with it, as JSON
 */
public record StoredResult(
        String playerId,
        String code,
        String game,
        Instant startedAt,
        Instant playedAt,
        OptionalInt score,
        String detail,
        OptionalLong tableId,
        Optional<String> rivals) {
    public boolean imported() {
        return tableId.isEmpty();
    }

    /** How many characters of JSON it has. */
    public int size() {
        return detail.length() + rivals.map(String::length).orElse(0);
    }

    public StoredResult withPlayer(String id) {
        return new StoredResult(id, code, game, startedAt, playedAt, score, detail, tableId, rivals);
    }

    public StoredResult withRivals(String json) {
        return new StoredResult(playerId, code, game, startedAt, playedAt, score, detail, tableId, Optional.of(json));
    }
}
