package brainyard.tools.campaign;

import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.Rule;
import brainyard.river.Title;
import brainyard.river.puzzles.Analysis;
import brainyard.river.puzzles.Campaign;
import brainyard.river.puzzles.Edits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A puzzle that may go into a chapter, with what was measured of it.
 *
 * @param actors those who play a part: everyone if there are no rules, and otherwise those whom a rule names
 */
record Draft(
        Puzzle puzzle,
        int par,
        double difficulty,
        boolean hasTwist,
        List<Member> actors,
        Optional<Campaign.Credit> origin) {
    /** A bystander distracts as much as this many members who have a part. */
    private static final int BYSTANDER = 4;

    static Draft of(Analysis analysis, Optional<Campaign.Credit> origin) {
        Puzzle puzzle = analysis.puzzle();
        List<Member> actors = new ArrayList<>(puzzle.cast());
        if (!puzzle.allRules().isEmpty()) {
            actors.removeAll(analysis.bystanders());
        }
        return new Draft(puzzle, analysis.par(), analysis.difficulty(), analysis.hasTwist(), actors, origin);
    }

    Draft titled(Title title) {
        return new Draft(Edits.titled(puzzle, title), par, difficulty, hasTwist, actors, origin);
    }

    /** How much there is to take in before the first move. */
    int clutter() {
        return puzzle.allRules().size()
                + actors.size()
                + BYSTANDER * (puzzle.cast().size() - actors.size());
    }

    /** One for using the same ideas, and one for a cast, crew and boat of the same sizes. */
    int likenessTo(Draft other) {
        return (ideas().equals(other.ideas()) ? 1 : 0) + (sizes().equals(other.sizes()) ? 1 : 0);
    }

    private List<Boolean> ideas() {
        return List.of(
                puzzle.allRules().stream().anyMatch(Rule.Harms.class::isInstance),
                puzzle.allRules().stream().anyMatch(Rule.Outnumbers.class::isInstance),
                puzzle.boat().maxWeight().isPresent(),
                puzzle.cast().stream().anyMatch(member -> member.costs() > 1));
    }

    private List<Integer> sizes() {
        return List.of(
                puzzle.cast().size(), puzzle.rowers().size(), puzzle.boat().seats());
    }
}
