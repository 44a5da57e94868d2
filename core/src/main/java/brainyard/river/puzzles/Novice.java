package brainyard.river.puzzles;

import brainyard.river.Bank;
import brainyard.river.Position;
import brainyard.river.River;
import brainyard.river.Solver;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An imagined player who never looks ahead, and whose chance of making par measures a puzzle.
 *
 * <p>The novice picks any load that can push off, except the one that has just arrived, in proportion to its appeal.
 * So a puzzle is hard if it is long, if it offers many choices, and above all if the right ones look wrong.
 */
final class Novice {
    /** How much one more aboard multiplies the appeal of a trip over, and divides that of a trip back. */
    private static final double GREED = 3;

    /** What is left of the appeal of a load that would get someone harmed. */
    private static final double RASHNESS = 0.25;

    /** The chance of staying attentive for one more crossing, which makes length count even without choices. */
    private static final double STAMINA = 0.75;

    /**
     * The choice at one position.
     *
     * @param offered the appeal of all its loads together
     * @param winning the appeal of its best loads, each times the chance of going on to make par
     */
    private record Choice(double offered, double winning) {}

    private final River river;
    private final Solver solver;
    private final int[] loads;
    private final Map<Position, Choice> choices = new HashMap<>();

    Novice(River river, Solver solver) {
        this.river = river;
        this.solver = solver;
        loads = IntStream.rangeClosed(1, river.everyone())
                .filter(river::canPushOff)
                .toArray();
    }

    double chanceOfPar() {
        Choice first = choiceAt(Position.START);
        return first.winning() / first.offered();
    }

    private double chanceAfter(Position from, int load) {
        Position arrival = from.after(load);
        if (arrival.equals(river.goal())) {
            return STAMINA;
        }
        Choice next = choiceAt(arrival);
        return STAMINA * next.winning() / (next.offered() - appeal(arrival, load));
    }

    private Choice choiceAt(Position position) {
        Choice choice = choices.get(position);
        if (choice == null) {
            choice = new Choice(offeredAt(position), winningAt(position));
            choices.put(position, choice);
        }
        return choice;
    }

    private double offeredAt(Position position) {
        int docked = river.on(position.boat(), position);
        double offered = 0;
        for (int load : loads) {
            if ((load & docked) == load) {
                offered += appeal(position, load);
            }
        }
        return offered;
    }

    private double winningAt(Position position) {
        double winning = 0;
        for (int load : solver.bestLoads(position)) {
            winning += appeal(position, load) * chanceAfter(position, load);
        }
        return winning;
    }

    /** Full boats appeal on the way over, and quick, empty ones on the way back. */
    private double appeal(Position from, int load) {
        double fullness = 1;
        for (int aboard = Integer.bitCount(load); aboard > 0; aboard--) {
            fullness *= GREED;
        }
        double appeal = from.boat() == Bank.LEFT ? fullness : 1 / (fullness * river.cost(load));
        int left = river.on(from.boat(), from) ^ load;
        boolean safe = river.safe(load) && river.safe(left) && river.safe(river.everyone() ^ left);
        return safe ? appeal : appeal * RASHNESS;
    }
}
