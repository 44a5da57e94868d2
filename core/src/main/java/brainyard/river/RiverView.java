package brainyard.river;

import brainyard.game.InJson;
import brainyard.text.Wording;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer may see of a River Crossing table.
 *
 * @param board null unless one of the viewer's attempts is being played
 * @param outcome only in the reply to the crossing that ends an attempt
 */
@InJson
public record RiverView(
        Puzzle puzzle,
        Optional<Source> source,
        int par,
        int limit,
        List<Summary> attempts,
        @Nullable Board board,
        Optional<LastCrossing> outcome) {

    /**
     * An attempt as everyone at the table may see it.
     *
     * @param moves shown to the attempt's own player, and to everyone once it has ended
     * @param crossings shown once the table is finished; of a crowd that made very many, only the viewer's own
     */
    public record Summary(
            Status status, Optional<Integer> moves, boolean helped, Optional<List<ShownCrossing>> crossings) {
        /** The crossings without their words. They must be shown. */
        public List<Crossing> made() {
            return crossings.orElseThrow().stream().map(ShownCrossing::facts).toList();
        }
    }

    /**
     * An attempt as its own player sees it.
     *
     * @param penalties the counter values that went on invalid crossings
     * @param last the latest crossing that stands
     * @param undone present if that is an earlier one, which an undo has uncovered
     */
    public record Board(
            int seat,
            List<String> left,
            List<String> right,
            Bank boat,
            List<Integer> penalties,
            @Nullable ShownCrossing last,
            @Nullable List<String> hint,
            Optional<Boolean> undone) {
        public static Board start(Puzzle puzzle) {
            return new Board(
                    0,
                    puzzle.cast().stream().map(Member::id).toList(),
                    List.of(),
                    Bank.LEFT,
                    List.of(),
                    null,
                    null,
                    Optional.empty());
        }

        /** The last crossing, unless a hint or an undo has come since. */
        public Optional<Crossing> justMade() {
            return Optional.ofNullable(last)
                    .filter(crossing -> hint == null && undone.isEmpty())
                    .map(ShownCrossing::facts);
        }
    }

    /** The crossing that ended an attempt and the board it left, for the page to act out. */
    public record LastCrossing(List<String> aboard, boolean valid, Optional<Wording> reason, Board board) {}
}
