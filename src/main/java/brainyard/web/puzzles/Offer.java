package brainyard.web.puzzles;

import brainyard.progress.Days;
import brainyard.river.Puzzle;
import brainyard.shelf.PuzzleLink;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle, offered to be played.
 *
 * @param par null if nothing solves it
 * @param source how {@link PlayForm} names it
 * @param dailies the player's streak, on a daily puzzle's page
 */
public record Offer(
        String heading,
        Puzzle puzzle,
        @Nullable Integer par,
        String source,
        List<String> names,
        Optional<Days> dailies) {
    public String makerAddress() {
        return MakerPages.address(PuzzleLink.write(puzzle));
    }
}
