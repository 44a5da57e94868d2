package brainyard.table;

import brainyard.game.InJson;
import java.util.Optional;

/** All that a page needs to be told of a change, since it fetches its screen for itself. */
@InJson
public record TableNews(int version, boolean finished, Optional<Code> rematch) {
    public static TableNews of(Table<?, ?> table) {
        return new TableNews(table.length(), table.match().finished(), table.rematch());
    }
}
