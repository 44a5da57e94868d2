package brainyard.river;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.util.ArrayList;
import java.util.List;

/** Finished attempts at a puzzle, each crossing held against the solver, beside a best solution and a map. */
public record AttemptReview(Puzzle puzzle, int par, List<List<Step>> attempts, List<Step> best, StateMap map) {
    public enum Mark {
        /** No crossing from there leads to a lower total. */
        BEST,
        DETOUR,
        INVALID
    }

    /**
     * A crossing, judged.
     *
     * @param counter the counter after it
     * @param wasted how much it added to the lowest total still possible
     */
    public record Step(Crossing crossing, Mark mark, int counter, int wasted) {}

    /** May be slow. Each attempt is its loads, which are judged afresh. */
    public static AttemptReview of(Solver solver, List<List<Crossing>> attempts) {
        River river = solver.river();
        int par = solver.par().orElseThrow(() -> Refusal.againstRules(ErrorText.noSolutionToReview()));
        List<Walk> walks = attempts.stream()
                .map(crossings -> new Walk(
                        river,
                        solver,
                        crossings.stream()
                                .map(made -> river.group(made.aboard()))
                                .toList()))
                .toList();
        Walk best = new Walk(river, solver, solver.solution());
        return new AttemptReview(
                river.puzzle(),
                par,
                walks.stream().map(walk -> walk.steps).toList(),
                best.steps,
                StateMap.of(
                        river,
                        solver,
                        walks.stream().map(walk -> walk.positions).toList(),
                        best.positions));
    }

    private static final class Walk {
        final List<Step> steps = new ArrayList<>();
        final List<Position> positions = new ArrayList<>(List.of(Position.START));

        Walk(River river, Solver solver, List<Integer> loads) {
            int counter = 0;
            for (int load : loads) {
                Position from = positions.get(positions.size() - 1);
                Refusal.require(
                        river.canPushOff(load) && (load & ~river.on(from.boat(), from)) == 0,
                        ErrorText.crossingsImpossible());
                Crossing crossing = Crossing.judge(river, from, load);
                Position to = crossing.valid() ? from.after(load) : from;
                int wasted = crossing.cost()
                        + solver.costToGoal(to).orElseThrow()
                        - solver.costToGoal(from).orElseThrow();
                counter += crossing.cost();
                steps.add(new Step(
                        crossing,
                        !crossing.valid() ? Mark.INVALID : wasted == 0 ? Mark.BEST : Mark.DETOUR,
                        counter,
                        wasted));
                if (crossing.valid()) {
                    positions.add(to);
                }
            }
        }
    }
}
