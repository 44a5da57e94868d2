package brainyard.river;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Puzzles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SolverTest {
    private final River classic = new River(Puzzle.CLASSIC);

    @Test
    void theClassicHasTenSafeStates() {
        Set<Position> reached = new HashSet<>(Set.of(Position.START));
        Deque<Position> unexplored = new ArrayDeque<>(reached);
        while (!unexplored.isEmpty()) {
            Position from = unexplored.remove();
            validLoads(classic, from).mapToObj(from::after).filter(reached::add).forEach(unexplored::add);
        }
        assertThat(reached).hasSize(10);
    }

    @Test
    void theClassicHasParSevenAndExactlyTwoShortestSolutions() {
        Solver solver = new Solver(classic);
        assertThat(solver.par()).hasValue(7);
        assertThat(shortestSolutions(solver, Position.START))
                .containsExactlyInAnyOrder("goose - fox goose cabbage - goose ", "goose - cabbage goose fox - goose ");
    }

    private List<String> shortestSolutions(Solver solver, Position from) {
        if (from.equals(classic.goal())) {
            return List.of("");
        }
        List<String> solutions = new ArrayList<>();
        for (int load : solver.bestLoads(from)) {
            String passenger = classic.ids(load).stream().skip(1).findFirst().orElse("-");
            shortestSolutions(solver, from.after(load)).forEach(rest -> solutions.add(passenger + " " + rest));
        }
        return solutions;
    }

    @Test
    void agreesWithThePublishedAnswers() {
        assertThat(par(Puzzles.sheepAndWolves(3, 2))).hasValue(11);
        assertThat(par(Puzzles.sheepAndWolves(4, 2))).isEmpty();
        assertThat(par(Puzzles.sheepAndWolves(5, 3))).hasValue(11);
        assertThat(par(Puzzles.JEALOUS_COUPLES)).hasValue(11);
        assertThat(par(Puzzles.LANTERN)).hasValue(17);
    }

    @Test
    void largePuzzlesThatDifferOnlyInTheirBoatNeverShareAnAnswer() {
        for (int round = 0; round < 2; round++) {
            assertThat(par(Puzzles.sheepAndWolves(6, 3))).isEmpty();
            assertThat(par(Puzzles.sheepAndWolves(6, 4))).hasValue(9);
        }
    }

    @Property(seed = "1", tries = 400)
    void agreesWithAnExhaustiveSearchByTheRulesOfPlay(@ForAll long seed) {
        River river = randomRiver(new Random(seed));
        Map<Position, Integer> cheapest = new HashMap<>(Map.of(Position.START, 0));
        Deque<Position> improved = new ArrayDeque<>(cheapest.keySet());
        while (!improved.isEmpty()) {
            Position from = improved.remove();
            validLoads(river, from).forEach(load -> {
                int cost =
                        cheapest.get(from) + Crossing.judge(river, from, load).cost();
                if (cost < cheapest.getOrDefault(from.after(load), Integer.MAX_VALUE)) {
                    cheapest.put(from.after(load), cost);
                    improved.add(from.after(load));
                }
            });
        }
        assertThat(new Solver(river).par().orElse(-1)).isEqualTo(cheapest.getOrDefault(river.goal(), -1));
    }

    private static OptionalInt par(Puzzle puzzle) {
        return new Solver(new River(puzzle)).par();
    }

    private static IntStream validLoads(River river, Position from) {
        return IntStream.rangeClosed(1, river.everyone())
                .filter(load -> (load & ~river.on(from.boat(), from)) == 0)
                .filter(load -> river.snag(load).isEmpty()
                        && Crossing.judge(river, from, load).valid());
    }

    /** Its rules are safe at the start by construction: a guard is present, or the victims are as many. */
    private static River randomRiver(Random random) {
        List<Member> cast = IntStream.range(0, random.nextInt(4, 8))
                .mapToObj(n -> new Member(
                        "m" + n,
                        Optional.empty(),
                        Optional.empty(),
                        Optional.of(random.nextInt(3) > 0),
                        Optional.of(random.nextInt(1, 4)),
                        Optional.of(random.nextInt(1, 6))))
                .toList();
        List<Rule> rules = new ArrayList<>();
        for (int count = random.nextInt(4); count > 0; count--) {
            List<String> ids = new ArrayList<>(cast.stream().map(Member::id).toList());
            Collections.shuffle(ids, random);
            rules.add(
                    random.nextBoolean()
                            ? new Rule.Harms(ids.subList(0, 1), ids.subList(1, 3), Optional.of(ids.subList(3, 4)))
                            : new Rule.Outnumbers(ids.subList(0, 2), ids.subList(2, 4)));
        }
        Puzzle.Boat boat = new Puzzle.Boat(random.nextInt(2, 4), Optional.of(random.nextInt(4, 9)));
        return new River(new Puzzle(Optional.empty(), cast, boat, Optional.of(rules)));
    }
}
