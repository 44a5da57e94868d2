package brainyard.live;

import brainyard.game.Result;
import brainyard.player.ResultReader;
import brainyard.store.StoredResult;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.time.Duration;

/** Remembers results that have been read. One is reused only for the very same text, so it is never stale, whichever server changed the row. */
public final class RecentResults implements ResultReader {
    /** With what is parsed from it, a character takes 3 to 6 bytes. A game of three piles has about 1,000. */
    private static final int MOST_CHARACTERS = 10_000_000;

    private static final Duration REMEMBERED_FOR = Duration.ofMinutes(30);

    private record Key(String playerId, String code) {}

    private record Parsed(String text, Result result) {}

    private final ResultReader reader;
    private final Cache<Key, Parsed> recent = Caffeine.newBuilder()
            .maximumWeight(MOST_CHARACTERS)
            .weigher((Key key, Parsed parsed) -> parsed.text().length())
            .expireAfterAccess(REMEMBERED_FOR)
            .scheduler(Scheduler.systemScheduler())
            .executor(Runnable::run)
            .build();

    public RecentResults(ResultReader reader) {
        this.reader = reader;
    }

    @Override
    public Result read(StoredResult stored) {
        Key key = new Key(stored.playerId(), stored.code());
        Parsed known = recent.getIfPresent(key);
        if (known != null && known.text().equals(stored.detail())) {
            return known.result();
        }
        Result result = reader.read(stored);
        recent.put(key, new Parsed(stored.detail(), result));
        return result;
    }
}
