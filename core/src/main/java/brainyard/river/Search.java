package brainyard.river;

import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * The cost from every position to the goal. Every valid crossing can be rowed back at the same cost, so one run of
 * Dijkstra's algorithm outward from the goal finds them all.
 */
final class Search {
    /** Below every cost, so that the search never enters such a position and need not ask whether it is safe. */
    private static final int UNSAFE = -1;

    private static final int UNREACHED = CrossingCosts.NO_CROSSING;

    private record Reached(Bank boat, int away, int cost) {}

    private final CrossingCosts crossingCosts;
    /** By the boat's bank, then by the group that is away from the boat. */
    private final int[][] costs;

    Search(CrossingCosts crossingCosts) {
        this.crossingCosts = crossingCosts;
        int[] unreached = new int[crossingCosts.everyone() + 1];
        Arrays.setAll(unreached, away -> crossingCosts.canPart(away) ? UNREACHED : UNSAFE);
        costs = new int[][] {unreached, unreached.clone()};

        Queue<Reached> frontier = new PriorityQueue<>(Comparator.comparingInt(Reached::cost));
        costs(Bank.RIGHT)[0] = 0;
        frontier.add(new Reached(Bank.RIGHT, 0, 0));
        while (!frontier.isEmpty()) {
            Reached nearest = frontier.remove();
            if (nearest.cost() == costs(nearest.boat())[nearest.away()]) {
                crossFrom(nearest, frontier);
            }
        }
    }

    /** For the largest puzzle this loop turns 86 million times, so it has one test, which seldom passes. */
    private void crossFrom(Reached from, Queue<Reached> frontier) {
        Bank landing = from.boat().opposite();
        int[] arrivals = costs(landing);
        int docked = crossingCosts.everyone() ^ from.away();
        // Steps through every non-empty subset of those beside the boat.
        for (int load = docked; load != 0; load = (load - 1) & docked) {
            int staying = docked ^ load;
            int total = from.cost() + crossingCosts.of(load);
            if (total < arrivals[staying]) {
                arrivals[staying] = total;
                frontier.add(new Reached(landing, staying, total));
            }
        }
    }

    private int[] costs(Bank boat) {
        return costs[boat == Bank.LEFT ? 0 : 1];
    }

    CrossingCosts crossingCosts() {
        return crossingCosts;
    }

    /** Empty if the goal cannot be reached from there. */
    OptionalInt costToGoal(Position from) {
        int away = from.boat() == Bank.LEFT ? from.across() : crossingCosts.everyone() ^ from.across();
        int cost = costs(from.boat())[away];
        return cost == UNSAFE || cost == UNREACHED ? OptionalInt.empty() : OptionalInt.of(cost);
    }
}
