package brainyard.web.puzzles;

import brainyard.household.Household;
import brainyard.progress.Days;
import brainyard.river.Puzzle;
import brainyard.river.Source;
import brainyard.river.shelf.PuzzleLink;
import brainyard.text.Message;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle, offered to be played.
 *
 * @param par null if nothing solves it
 * @param source how {@link PlayForm} names it
 * @param begun the code of the soloist's latest game of it that was left in the middle
 * @param dailies the player's streak, on a daily puzzle's page
 */
public record Offer(
        Message heading,
        Puzzle puzzle,
        @Nullable Integer par,
        String source,
        Household household,
        Optional<String> begun,
        Optional<Days> dailies) {
    /** Whether it is a daily puzzle, but not today's. */
    public boolean outOfDate() {
        return dailies.filter(days -> !Source.daily(days.today()).toString().equals(source))
                .isPresent();
    }

    public String makerAddress() {
        return MakerPages.address(PuzzleLink.write(puzzle));
    }
}
