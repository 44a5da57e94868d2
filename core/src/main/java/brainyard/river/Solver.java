package brainyard.river;

import brainyard.game.Effort;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The exact cost of finishing a puzzle from each position, and the crossings that achieve it. */
public final class Solver {
    /** Each member triples the time of a search. */
    private static final int SMALLEST_SLOW_CAST = 14;

    private final River river;
    private final Search search;

    /** May be slow. */
    public Solver(River river) {
        this(river, new Search(new CrossingCosts(river)));
    }

    Solver(River river, Search search) {
        this.river = river;
        this.search = search;
    }

    River river() {
        return river;
    }

    public static Effort effort(int castSize) {
        return castSize < SMALLEST_SLOW_CAST ? Effort.SLIGHT : Effort.GREAT;
    }

    /** For each group it holds a cost with the boat on either bank, what it costs as a load, and whether the group is safe. */
    int bytes() {
        return (river.everyone() + 1) * (3 * Integer.BYTES + 1);
    }

    /** The lowest counter that solves the puzzle, or empty if nothing does. */
    public OptionalInt par() {
        return costToGoal(Position.START);
    }

    /** Empty if the goal cannot be reached from there. */
    public OptionalInt costToGoal(Position from) {
        return search.costToGoal(from);
    }

    /** Every load that can cross safely from here. */
    public List<Integer> validLoads(Position from) {
        CrossingCosts crossingCosts = search.crossingCosts();
        List<Integer> valid = new ArrayList<>();
        int docked = river.on(from.boat(), from);
        for (int load = docked; load != 0; load = (load - 1) & docked) {
            if (crossingCosts.of(load) != CrossingCosts.NO_CROSSING && crossingCosts.canPart(docked ^ load)) {
                valid.add(load);
            }
        }
        return valid;
    }

    /** Every load that starts a cheapest way to the goal from here. */
    public List<Integer> bestLoads(Position from) {
        OptionalInt here = costToGoal(from);
        return here.isEmpty()
                ? List.of()
                : validLoads(from).stream()
                        .filter(load -> search.crossingCosts().of(load)
                                        + costToGoal(from.after(load)).orElseThrow()
                                == here.getAsInt())
                        .toList();
    }

    /** The loads of one cheapest way from the start to the goal. Empty if there is none. */
    public List<Integer> solution() {
        List<Integer> loads = new ArrayList<>();
        Position position = Position.START;
        while (costToGoal(position).orElse(0) > 0) {
            int load = bestLoads(position).get(0);
            loads.add(load);
            position = position.after(load);
        }
        return loads;
    }
}
