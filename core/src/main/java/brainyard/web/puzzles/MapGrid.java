package brainyard.web.puzzles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Shares out the width of a map's rows. Each box has a slot, and a line has one in every row that it passes, so nothing
 * else is in its way. Slots move towards those that they are joined to, which keeps lines short and untangled.
 */
final class MapGrid {
    private static final int SWEEPS = 6;

    /** A stretch of one row that nothing else overlaps. */
    static final class Slot {
        private final int row;
        private final Set<Slot> joined = new LinkedHashSet<>();
        private int width;
        private double centre = Double.NaN;

        private Slot(int row) {
            this.row = row;
        }

        int row() {
            return row;
        }

        /** Known once the grid is arranged. */
        int centre() {
            return (int) Math.round(centre);
        }

        void widenTo(int least) {
            width = Math.max(width, least);
        }

        void join(Slot other) {
            joined.add(other);
            other.joined.add(this);
        }

        private double pull(double otherwise) {
            return joined.stream()
                    .mapToDouble(other -> other.centre)
                    .filter(Double::isFinite)
                    .average()
                    .orElse(otherwise);
        }
    }

    private final List<Map<Integer, Slot>> rows;

    MapGrid(int rowCount) {
        rows = Stream.<Map<Integer, Slot>>generate(LinkedHashMap::new)
                .limit(rowCount)
                .toList();
    }

    /** The place's box, or in a row above that box, the passage that all lines down to it share. */
    Slot slot(int row, int place) {
        return rows.get(row).computeIfAbsent(place, first -> new Slot(row));
    }

    /** Gives every slot its centre, and returns the width that they need. */
    int arrange() {
        int width = rows.stream()
                .mapToInt(row ->
                        row.values().stream().mapToInt(slot -> slot.width).sum())
                .max()
                .orElseThrow();
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int step = 0; step < rows.size(); step++) {
                List<Slot> row = new ArrayList<>(
                        rows.get(sweep % 2 == 0 ? step : rows.size() - 1 - step).values());
                row.forEach(slot -> slot.centre = slot.pull(width / 2.0));
                row.sort(Comparator.comparingDouble(slot -> slot.centre));
                spread(row, width);
            }
        }
        return width;
    }

    /**
     * Moves slots apart as little as it can. The free space to the left of each may only grow along the row, so a slot
     * that wants less than those before it is pooled with them, and they take their mean.
     */
    private static void spread(List<Slot> row, int width) {
        double[] packed = new double[row.size()];
        double[] free = new double[row.size()];
        int taken = 0;
        for (int last = 0; last < row.size(); last++) {
            Slot slot = row.get(last);
            packed[last] = taken + slot.width / 2.0;
            taken += slot.width;
            int first = last;
            double pooled = slot.centre - packed[last];
            while (first > 0 && free[first - 1] > pooled / (last - first + 1)) {
                pooled += free[--first];
            }
            Arrays.fill(free, first, last + 1, pooled / (last - first + 1));
        }
        for (int at = 0; at < row.size(); at++) {
            row.get(at).centre = packed[at] + Math.max(0, Math.min(free[at], width - taken));
        }
    }
}
