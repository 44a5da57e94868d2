package brainyard.river.puzzles;

import brainyard.river.Bank;
import brainyard.river.Member;
import brainyard.river.Position;
import brainyard.river.Puzzle;
import brainyard.river.River;
import brainyard.river.Rule;
import brainyard.river.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What solving a puzzle shows about it. Par, difficulty and twist are only for one that has a solution. */
public final class Analysis {
    private final River river;
    private final Solver solver;

    public Analysis(Puzzle puzzle) {
        river = new River(puzzle);
        solver = new Solver(river);
    }

    public Puzzle puzzle() {
        return river.puzzle();
    }

    public boolean solvable() {
        return solver.par().isPresent();
    }

    public int par() {
        return solver.par().orElseThrow();
    }

    /** How hard it is to find a solution at par. One point more is half the chance: see {@link Novice}. */
    public double difficulty() {
        // StrictMath, so that a seed gives the same puzzle on every machine.
        return -StrictMath.log(new Novice(river, solver).chanceOfPar()) / StrictMath.log(2);
    }

    /** Those whom no rule names. */
    public List<Member> bystanders() {
        int named = 0;
        for (Rule rule : puzzle().allRules()) {
            named |= river.group(rule.who()) | river.group(rule.whom()) | river.group(rule.guards());
        }
        return puzzle().members(river.ids(river.everyone() ^ named));
    }

    /** Whether every solution at par has a return trip with more than a lone rower aboard. */
    public boolean hasTwist() {
        return !finishesWithLoneReturns(Position.START, new HashSet<>());
    }

    private boolean finishesWithLoneReturns(Position from, Set<Position> tried) {
        if (from.equals(river.goal())) {
            return true;
        }
        if (!tried.add(from)) {
            return false;
        }
        for (int load : solver.bestLoads(from)) {
            boolean plain = from.boat() == Bank.LEFT || Integer.bitCount(load) == 1;
            if (plain && finishesWithLoneReturns(from.after(load), tried)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the solutions at par are the same as those of another puzzle with this cast. */
    boolean solvedLike(Analysis other) {
        return agreesFrom(Position.START, other.solver, new HashSet<>());
    }

    private boolean agreesFrom(Position from, Solver other, Set<Position> compared) {
        if (!compared.add(from)) {
            return true;
        }
        List<Integer> best = solver.bestLoads(from);
        return best.equals(other.bestLoads(from))
                && best.stream().allMatch(load -> agreesFrom(from.after(load), other, compared));
    }

    /** The same puzzle, less any rules that make no difference to the solutions at par. */
    Analysis withoutIdleRules() {
        Analysis lean = this;
        for (Rule rule : puzzle().allRules()) {
            Analysis leaner = new Analysis(Edits.withoutRules(lean.puzzle(), rule::equals));
            if (solvedLike(leaner)) {
                lean = leaner;
            }
        }
        return lean;
    }
}
