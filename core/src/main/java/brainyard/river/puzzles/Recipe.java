package brainyard.river.puzzles;

import static brainyard.river.puzzles.Mechanic.GUARDS;
import static brainyard.river.puzzles.Mechanic.OUTNUMBERING;
import static brainyard.river.puzzles.Mechanic.PACE;
import static brainyard.river.puzzles.Mechanic.WEIGHT;

import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;

/** A kind of puzzle to look for: the ideas that it turns on, and the size of its cast. */
public record Recipe(Set<Mechanic> mechanics, int smallestCast, int largestCast) {
    private static final int MOST_RULES = 5;
    private static final int MOST_SEATS = 4;
    private static final int HIGHEST_PAR = 60;

    public Recipe {
        mechanics = Set.copyOf(mechanics);
    }

    public static Recipe of(int smallestCast, int largestCast, Mechanic... mechanics) {
        return new Recipe(Set.of(mechanics), smallestCast, largestCast);
    }

    /**
     * Makes one try: picks a cast and a boat, then adds rules that leave a solution until the puzzle is wanted.
     *
     * @return an untitled puzzle in which every rule and mechanic shapes the best solutions, or often nothing
     */
    public Optional<Analysis> attempt(Predicate<Analysis> wanted, Random random) {
        List<Role> roles = Audition.choose(mechanics, new Range(smallestCast, largestCast).pick(random), random);
        List<Member> cast = Role.cast(roles);
        Analysis draft = new Analysis(new Puzzle(Optional.empty(), cast, boat(cast, random), Optional.empty()));
        if (!draft.solvable()) {
            return Optional.empty();
        }
        if (!hasRules()) {
            return finish(draft, wanted);
        }
        for (Rule rule : candidateRules(roles, random)) {
            List<Rule> rules = draft.puzzle().allRules();
            if (rules.size() == MOST_RULES || rules.stream().anyMatch(other -> Feuds.overlap(rule, other))) {
                continue;
            }
            Analysis tighter = new Analysis(Edits.withRule(draft.puzzle(), rule));
            if (tighter.solvable()) {
                draft = tighter;
                Optional<Analysis> finished = finish(draft, wanted);
                if (finished.isPresent()) {
                    return finished;
                }
            }
        }
        return Optional.empty();
    }

    private boolean hasRules() {
        return mechanics.contains(GUARDS) || mechanics.contains(OUTNUMBERING);
    }

    /** A boat with no seat that the weight limit would always leave empty. */
    private Puzzle.Boat boat(List<Member> cast, Random random) {
        int seats = new Range(2, Math.min(MOST_SEATS, 2 + cast.size() / 4)).pick(random);
        if (!mechanics.contains(WEIGHT)) {
            return new Puzzle.Boat(seats, Optional.empty());
        }
        int heaviest = cast.stream().mapToInt(Member::weighs).max().orElseThrow();
        int maxWeight = new Range(heaviest, 2 * heaviest).pick(random);
        while (weightOfLightest(cast, seats) > maxWeight) {
            seats--;
        }
        return new Puzzle.Boat(seats, Optional.of(maxWeight));
    }

    private static int weightOfLightest(List<Member> cast, int count) {
        return cast.stream().mapToInt(Member::weighs).sorted().limit(count).sum();
    }

    private List<Rule> candidateRules(List<Role> roles, Random random) {
        Feuds feuds = new Feuds(roles, random);
        List<Rule> rules = new ArrayList<>();
        if (mechanics.contains(OUTNUMBERING)) {
            rules.addAll(feuds.outnumberings());
        }
        if (mechanics.contains(GUARDS)) {
            rules.addAll(feuds.harms());
        }
        return rules;
    }

    /** Asks before pruning too, because pruning takes a search for each rule and most drafts are not worth it. */
    private Optional<Analysis> finish(Analysis draft, Predicate<Analysis> wanted) {
        Predicate<Analysis> worthwhile =
                analysis -> analysis.par() <= HIGHEST_PAR && isTidy(analysis) && wanted.test(analysis);
        return Optional.of(draft)
                .filter(worthwhile)
                .map(Analysis::withoutIdleRules)
                .filter(worthwhile)
                .filter(lean -> mechanics.stream().allMatch(mechanic -> mechanic.shapes(lean)));
    }

    /** Where rules are all there is to a puzzle, bystanders are padding, and one is enough. */
    private boolean isTidy(Analysis draft) {
        return mechanics.contains(WEIGHT)
                || mechanics.contains(PACE)
                || draft.bystanders().size() <= 1;
    }
}
