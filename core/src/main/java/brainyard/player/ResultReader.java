package brainyard.player;

import static java.util.Objects.requireNonNull;

import brainyard.game.Result;
import brainyard.json.Json;
import brainyard.store.StoredResult;
import java.util.Map;

/** Reads stored results as their games' own types. An edition may remember recent ones. */
public interface ResultReader {
    Result read(StoredResult stored);

    /** Each result is read as the type that is listed under its game's id. */
    static ResultReader of(Map<String, Class<? extends Result>> typesByGame) {
        return stored -> Json.readStored(stored.detail(), requireNonNull(typesByGame.get(stored.game())));
    }

    /** Of two copies of one game, one that was played here is kept before an imported one, and then the one that is further on. */
    default boolean supersedes(StoredResult copy, StoredResult own) {
        if (!own.imported() || !copy.imported()) {
            return own.imported();
        }
        return copy.game().equals(own.game())
                && !copy.detail().equals(own.detail())
                && read(copy).revision() > read(own).revision();
    }
}
