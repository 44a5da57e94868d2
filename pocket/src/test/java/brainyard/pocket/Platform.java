package brainyard.pocket;

import brainyard.game.SeededRandom;
import brainyard.pocket.memory.MemoryStore;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** A pocket edition with an empty store, wherever it runs. */
interface Platform {
    String ORIGIN = "https://brainyard.example";

    /** The time is in milliseconds since 1970. */
    record Circumstances(long now, List<String> languages, String zone) {}

    Answer answer(Circumstances circumstances, Call call);

    static Platform jvm(long seed) {
        AtomicLong now = new AtomicLong();
        Pocket pocket = new Pocket(new MemoryStore(), new SuppliedClock(now::get), new SeededRandom(seed));
        return (circumstances, call) -> {
            now.set(circumstances.now());
            return pocket.answer(Browser.of(ORIGIN, circumstances.languages(), circumstances.zone()), call);
        };
    }
}
