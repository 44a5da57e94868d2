package brainyard.river.puzzles;

import static brainyard.river.Figure.CAT;
import static brainyard.river.Figure.CHILD;
import static brainyard.river.Figure.CHILD_B;
import static brainyard.river.Figure.DOG;
import static brainyard.river.Figure.FARMER;
import static brainyard.river.Figure.FOX;
import static brainyard.river.Figure.MOUSE;
import static brainyard.river.Figure.SHEEP;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.river.Casting;
import brainyard.river.Figure;
import brainyard.river.Harm;
import brainyard.river.Member;
import brainyard.river.Position;
import brainyard.river.Puzzle;
import brainyard.river.River;
import brainyard.river.Rule;
import brainyard.river.Solver;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What every puzzle must meet, whether generated or from the campaign. */
final class Standards {
    private static final List<Figure> SMALLEST_FIRST = List.of(MOUSE, CAT, FOX, DOG, CHILD, SHEEP, FARMER);

    private Standards() {}

    static void assertMakesSense(Puzzle puzzle) {
        assertThat(figures(puzzle, puzzle.rowers())).as("rowers of %s", puzzle).noneMatch(Figure::isFood);
        for (Rule rule : puzzle.allRules()) {
            Set<Optional<Harm>> harms = new HashSet<>();
            for (Figure attacker : figures(puzzle, puzzle.members(rule.who()))) {
                figures(puzzle, puzzle.members(rule.whom()))
                        .forEach(victim -> harms.add(Harm.natural(attacker, victim)));
            }
            assertThat(harms).as("verbs of %s", rule).doesNotContain(Optional.empty());
            if (rule instanceof Rule.Harms) {
                assertThat(harms).as("verbs of %s", rule).hasSize(1);
                assertThat(figures(puzzle, puzzle.members(rule.guards()))).isSubsetOf(FARMER, DOG, CHILD, CHILD_B);
            }
        }
        Casting casting = new Casting(puzzle);
        assertThat(puzzle.cast().stream()
                        .filter(member -> SMALLEST_FIRST.contains(casting.figure(member)))
                        .sorted(Comparator.comparingInt(member -> SMALLEST_FIRST.indexOf(casting.figure(member))))
                        .map(Member::weighs))
                .as("weights of %s", puzzle)
                .isSorted();
    }

    static void assertFitsAPhone(Puzzle puzzle, int largestCast) {
        assertThat(puzzle.cast()).hasSizeLessThanOrEqualTo(largestCast);
        assertThat(puzzle.boat().seats()).isBetween(2, 4);
        assertThat(puzzle.allRules()).hasSizeLessThanOrEqualTo(5).allSatisfy(rule -> {
            int faces = Stream.of(rule.who(), rule.whom(), rule.guards())
                    .mapToInt(ids -> figures(puzzle, puzzle.members(ids)).size())
                    .sum();
            assertThat(faces).isLessThanOrEqualTo(5);
        });
    }

    static void assertNothingIsIdle(Puzzle puzzle) {
        Set<List<Position>> best = bestCrossings(puzzle);
        for (Rule rule : puzzle.allRules()) {
            assertThat(bestCrossings(Edits.withoutRules(puzzle, rule::equals)))
                    .as("without %s", rule)
                    .isNotEqualTo(best);
        }
        if (puzzle.boat().maxWeight().isPresent()) {
            assertThat(bestCrossings(Edits.withoutWeightLimit(puzzle)))
                    .as("without the limit")
                    .isNotEqualTo(best);
        }
    }

    /** Every crossing that is part of a solution at par, as the positions before and after. */
    private static Set<List<Position>> bestCrossings(Puzzle puzzle) {
        Solver solver = new Solver(new River(puzzle));
        Set<List<Position>> crossings = new HashSet<>();
        Set<Position> reached = new HashSet<>();
        Deque<Position> unexplored = new ArrayDeque<>(List.of(Position.START));
        while (!unexplored.isEmpty()) {
            Position from = unexplored.remove();
            for (int load : solver.bestLoads(from)) {
                crossings.add(List.of(from, from.after(load)));
                if (reached.add(from.after(load))) {
                    unexplored.add(from.after(load));
                }
            }
        }
        return crossings;
    }

    private static Set<Figure> figures(Puzzle puzzle, List<Member> members) {
        return members.stream().map(new Casting(puzzle)::figure).collect(Collectors.toSet());
    }
}
