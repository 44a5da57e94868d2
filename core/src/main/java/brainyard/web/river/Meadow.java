package brainyard.web.river;

import brainyard.river.Figure;
import brainyard.text.Decimals;
import brainyard.web.shell.Portrait;
import java.util.List;
import java.util.stream.IntStream;

/** A bank's standing room, between its first row and its last. Lengths are in the scenery's own units. */
record Meadow(Row first, Row last) {
    private static final int DRAWN_WIDTH = 200;

    /** A row of places, from the end nearest the water to the other. */
    record Row(double y, double shoreX, double inlandX) {}

    /** A cast in rows, and how wide each figure is. */
    record Formation(List<Figure> figures, int columns, double width) {
        int rows() {
            return (figures.size() + columns - 1) / columns;
        }

        double scale() {
            return width / DRAWN_WIDTH;
        }

        private int tallestIn(int row) {
            return figures.stream()
                    .skip((long) row * columns)
                    .limit(columns)
                    .mapToInt(Portrait::height)
                    .max()
                    .orElseThrow();
        }
    }

    /** Where a figure's feet are. */
    record Spot(double x, double y, double scale) {
        String transform() {
            return "translate(%sem,%sem) scale(%s)"
                    .formatted(Decimals.fixed(x / 100, 2), Decimals.fixed(y / 100, 2), Decimals.fixed(scale, 3));
        }
    }

    /** The same formation, made smaller if one row would otherwise reach the feet of the next. */
    Formation fit(Formation formation) {
        double scale = Math.abs(first.y - last.y) / headroomUpTo(formation.rows() - 1, formation);
        return new Formation(
                formation.figures(),
                formation.columns(),
                Math.min(formation.width(), Math.ceil(scale * DRAWN_WIDTH) - 1));
    }

    Spot spot(int member, Formation formation) {
        int columns = formation.columns();
        int row = member / columns;
        double depth = row == 0 ? 0 : headroomUpTo(row, formation) / headroomUpTo(formation.rows() - 1, formation);
        // A single file zigzags, so that nobody seems to stand on anybody's head.
        double inland = columns == 1 ? 0.43 + 0.14 * (row % 2) : (member % columns + 0.5) / columns;
        return new Spot(
                between(between(first.shoreX, last.shoreX, depth), between(first.inlandX, last.inlandX, depth), inland),
                between(first.y, last.y, depth),
                formation.scale());
    }

    /** Two rows are as far apart as the lower one is tall, which leaves room for the farmer's hat. */
    private double headroomUpTo(int row, Formation formation) {
        boolean firstIsLowest = first.y > last.y;
        return IntStream.range(0, row)
                .map(earlier -> formation.tallestIn(firstIsLowest ? earlier : earlier + 1))
                .sum();
    }

    private static double between(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
