package brainyard.player;

import static java.util.Objects.requireNonNull;

import brainyard.game.Result;
import brainyard.json.Json;
import brainyard.store.StoredResult;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.time.Duration;
import java.util.Map;

/**
 * Parses stored results, and remembers recent ones. One is reused only for the very text that it was parsed from, so it
 * is never stale, whichever server changed the row.
 */
final class ResultParser {
    /** With what is parsed from it, a character takes 3 to 6 bytes. A game of three piles has about 1,000. */
    private static final int MOST_CHARACTERS = 10_000_000;

    private static final Duration REMEMBERED_FOR = Duration.ofMinutes(30);

    private record Key(String playerId, String code) {}

    private record Parsed(String text, Result result) {}

    private final Map<String, Class<? extends Result>> typesByGame;
    private final Cache<Key, Parsed> recent = Caffeine.newBuilder()
            .maximumWeight(MOST_CHARACTERS)
            .weigher((Key key, Parsed parsed) -> parsed.text().length())
            .expireAfterAccess(REMEMBERED_FOR)
            .scheduler(Scheduler.systemScheduler())
            .executor(Runnable::run)
            .build();

    ResultParser(Map<String, Class<? extends Result>> typesByGame) {
        this.typesByGame = typesByGame;
    }

    Result parse(StoredResult stored) {
        Key key = new Key(stored.playerId(), stored.code());
        Parsed known = recent.getIfPresent(key);
        if (known != null && known.text().equals(stored.detail())) {
            return known.result();
        }
        Result result = Json.readStored(stored.detail(), requireNonNull(typesByGame.get(stored.game())));
        recent.put(key, new Parsed(stored.detail(), result));
        return result;
    }
}
