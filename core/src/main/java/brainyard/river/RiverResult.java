package brainyard.river;

import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.game.Result;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One player's attempt.
 *
 * @param crossings empty until the table is finished
 */
@InJson
public record RiverResult(
        Puzzle puzzle,
        Optional<Source> source,
        int par,
        int limit,
        boolean solved,
        int moves,
        boolean helped,
        List<Crossing> crossings)
        implements Result {
    public RiverResult {
        crossings = List.copyOf(crossings);
        Refusal.requireRange(FieldText.resultLimit(), limit, 1, RiverGame.HIGHEST_LIMIT);
        Refusal.requireRange(FieldText.resultPar(), par, 1, limit);
        Refusal.requireRange(
                FieldText.resultMoves(), moves, solved ? par : 0, solved ? limit : limit + Member.MOST_COST);
        Refusal.require(
                crossings.isEmpty()
                        || crossings.stream().mapToInt(Crossing::cost).sum() == moves,
                ErrorText.crossingsDoNotAddUp());
        Refusal.require(
                crossings.stream()
                        .allMatch(crossing -> puzzle.members(crossing.aboard()).size()
                                == crossing.aboard().size()),
                ErrorText.crossingNamesStranger());
        Refusal.require(crossings.stream().allMatch(crossing -> crossing.fits(puzzle)), ErrorText.crossingDanger());
    }

    /** Zero at par, and one less for each move over it. */
    @Override
    public OptionalInt finalScore() {
        return solved && !helped ? OptionalInt.of(par - moves) : OptionalInt.empty();
    }

    /** Its crossings come once the table is finished. */
    @Override
    public int revision() {
        return crossings.isEmpty() ? 0 : 1;
    }
}
