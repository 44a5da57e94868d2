package brainyard.web.puzzles;

import brainyard.progress.Days;
import brainyard.river.Puzzle;
import brainyard.river.Source;
import brainyard.shelf.PuzzleLink;
import brainyard.store.TableStore;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle, offered to be played.
 *
 * @param unfinished the device's games, of any puzzle
 * @param dailies the player's streak, on a daily puzzle's page
 */
public record Offer(Item item, List<String> names, List<TableStore.Unfinished> unfinished, Optional<Days> dailies) {
    /**
     * The puzzle, and what it is the offer of.
     *
     * @param par null if nothing solves it
     * @param source how {@link PlayForm} names it
     */
    public record Item(
            String heading, Puzzle puzzle, @Nullable Integer par, String source) {}

    /** The latest game of this puzzle that has been left in the middle. */
    public Optional<TableStore.Unfinished> begun() {
        return unfinished.stream()
                .filter(table -> !table.finished() && table.label().source().equals(Optional.of(item.source())))
                .findFirst();
    }

    /** Whether it is a daily puzzle, but not today's. */
    public boolean outOfDate() {
        return dailies.filter(days -> !Source.daily(days.today()).toString().equals(item.source()))
                .isPresent();
    }

    public String makerAddress() {
        return MakerPages.address(PuzzleLink.write(item.puzzle()));
    }
}
