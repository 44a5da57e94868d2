package brainyard.river.puzzles;

import brainyard.river.Puzzle;
import brainyard.river.Rule;

/** The ideas that a puzzle can turn on. */
public enum Mechanic {
    GUARDS,
    OUTNUMBERING,
    ROWERS,
    WEIGHT,
    PACE;

    /** Whether the best solutions would be different without this idea. */
    public boolean shapes(Analysis analysis) {
        Puzzle puzzle = analysis.puzzle();
        Puzzle without = switch (this) {
            case GUARDS -> Edits.withoutRules(puzzle, Rule.Harms.class::isInstance);
            case OUTNUMBERING -> Edits.withoutRules(puzzle, Rule.Outnumbers.class::isInstance);
            case ROWERS -> Edits.withAllButFoodRowing(puzzle);
            case WEIGHT -> Edits.withoutWeightLimit(puzzle);
            case PACE -> Edits.withoutCosts(puzzle);
        };
        return !analysis.solvedLike(new Analysis(without));
    }
}
