package brainyard.river;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A puzzle's positions and the best crossings from each. Positions that differ only by exchanging identical members are
 * one place. Links and paths name places by index.
 *
 * @param whole false if the puzzle is too large, so that only the places on the paths are here
 * @param paths one for each attempt; one that visits more places than fit is cut short
 */
public record StateMap(
        List<Place> places, List<Link> links, List<List<Integer>> paths, List<Integer> best, boolean whole) {
    /** How many figures a whole map may need, before it is too crowded to read. */
    private static final int MOST_FIGURES = 160;

    public static final int MOST_PLACES_OFF_THE_BEST_PATH = 30;

    /** A position, and the fewest moves that finish from it. */
    public record Place(List<String> left, List<String> right, Bank boat, int movesToGo) {}

    /** A crossing that wastes nothing. Where crossings differ in cost, the others would bury these. */
    public record Link(int from, int to) {}

    static StateMap of(River river, Solver solver, List<List<Position>> attempts, List<Position> best) {
        UnaryOperator<Position> standard = standardForm(river);
        Function<Position, Stream<Position>> neighbours = from ->
                solver.validLoads(from).stream().map(from::after).map(standard).distinct();

        List<Position> drawn = new ArrayList<>(best.stream().map(standard).toList());
        Optional<List<Position>> all = reachable(
                drawn, neighbours, MOST_FIGURES / river.puzzle().cast().size());
        List<Position> visited = attempts.stream()
                .flatMap(List::stream)
                .map(standard)
                .distinct()
                .filter(position -> !drawn.contains(position))
                .limit(MOST_PLACES_OFF_THE_BEST_PATH)
                .toList();
        drawn.addAll(all.map(every -> every.subList(best.size(), every.size())).orElse(visited));

        List<Link> links = drawn.stream()
                .flatMap(from -> solver.bestLoads(from).stream()
                        .map(load -> new Link(drawn.indexOf(from), drawn.indexOf(standard.apply(from.after(load))))))
                .filter(link -> link.to() >= 0)
                .distinct()
                .toList();
        Function<List<Position>, List<Integer>> path = positions -> positions.stream()
                .map(standard)
                .map(drawn::indexOf)
                .takeWhile(index -> index >= 0)
                .toList();
        return new StateMap(
                drawn.stream()
                        .map(position -> new Place(
                                river.ids(river.on(Bank.LEFT, position)),
                                river.ids(position.across()),
                                position.boat(),
                                solver.costToGoal(position).orElseThrow()))
                        .toList(),
                links,
                attempts.stream().map(path).toList(),
                path.apply(best),
                all.isPresent());
    }

    /** The given positions followed by all others that can be reached, unless that makes more than the most. */
    private static Optional<List<Position>> reachable(
            List<Position> known, Function<Position, Stream<Position>> neighbours, int most) {
        List<Position> found = new ArrayList<>(known);
        for (int next = 0; next < found.size() && found.size() <= most; next++) {
            found.addAll(neighbours
                    .apply(found.get(next))
                    .filter(position -> !found.contains(position))
                    .limit(most)
                    .toList());
        }
        return found.size() <= most ? Optional.of(found) : Optional.empty();
    }

    /** Of members whom neither the rules nor the eye can tell apart, the first ones are taken to be those across. */
    private static UnaryOperator<Position> standardForm(River river) {
        Puzzle puzzle = river.puzzle();
        Casting casting = new Casting(puzzle);
        Collection<List<Member>> identical = puzzle.cast().stream()
                .collect(groupingBy(member -> List.of(
                        casting.figure(member),
                        member.canRow(),
                        member.weighs(),
                        member.costs(),
                        puzzle.allRules().stream()
                                .flatMap(rule -> Stream.of(rule.who(), rule.whom(), rule.guards()))
                                .map(named -> named.contains(member.id()))
                                .toList())))
                .values();
        int[] groups = identical.stream()
                .mapToInt(
                        members -> river.group(members.stream().map(Member::id).toList()))
                .toArray();
        return position -> {
            int across = 0;
            for (int group : groups) {
                int left = group;
                for (int count = Integer.bitCount(group & position.across()); count > 0; count--) {
                    left &= left - 1;
                }
                across |= group ^ left;
            }
            return new Position(across, position.boat());
        };
    }
}
