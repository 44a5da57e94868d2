package brainyard.web.river;

import brainyard.river.Casting;
import brainyard.river.Figure;
import brainyard.river.Puzzle;
import brainyard.text.Decimals;
import brainyard.web.river.Meadow.Formation;
import brainyard.web.river.Meadow.Row;
import java.util.List;

/**
 * Where each member of a cast stands, as CSS transforms. There are two sceneries, and the style sheet picks one.
 *
 * <p>Lengths are in the sceneries' own units, a hundred of which make one {@code em} on the page.
 */
public final class Stage {
    private static final Meadow WIDE_LEFT = new Meadow(new Row(486, 366, 16), new Row(690, 296, 12));
    private static final Meadow WIDE_RIGHT = new Meadow(new Row(486, 914, 1264), new Row(690, 984, 1268));
    /** With more than two rows, the middle ones would fall on the jetty, so a crowd keeps behind it. */
    private static final Meadow CROWDED_LEFT = new Meadow(new Row(410, 330, 8), new Row(700, 250, 4));

    private static final Meadow CROWDED_RIGHT = new Meadow(new Row(410, 950, 1272), new Row(700, 1030, 1276));
    static final Meadow TALL_LEFT = new Meadow(new Row(464, 108, 4), new Row(164, 116, 4));
    static final Meadow TALL_RIGHT = new Meadow(new Row(282, 278, 386), new Row(560, 282, 386));

    private final int seats;
    private final Formation wide;
    private final Formation tall;

    public Stage(Puzzle puzzle) {
        List<Figure> figures =
                puzzle.cast().stream().map(new Casting(puzzle)::figure).toList();
        seats = Math.min(puzzle.boat().seats(), figures.size());
        wide = wideFormation(figures);
        tall = tallFormation(figures);
    }

    private static Formation wideFormation(List<Figure> figures) {
        int columns = figures.size() <= 6 ? 2 : figures.size() <= 12 ? 3 : 4;
        int rows = (figures.size() + columns - 1) / columns;
        return new Formation(figures, columns, rows <= 2 ? 156 : Math.min(250.0 / columns + 16, 246.0 / (rows - 1)));
    }

    static Formation tallFormation(List<Figure> figures) {
        if (figures.size() > 4) {
            int rows = (figures.size() + 1) / 2;
            return new Formation(figures, 2, Math.min(60, 380.0 / rows));
        }
        return TALL_RIGHT.fit(TALL_LEFT.fit(new Formation(figures, 1, 84)));
    }

    /** How many seats are drawn. */
    public int seats() {
        return seats;
    }

    /** The custom properties that give this member a place on each bank of each scenery. */
    public String places(int member) {
        boolean crowded = wide.rows() > 2;
        return "--wide-left:%s;--wide-right:%s;--tall-left:%s;--tall-right:%s;--order:%d"
                .formatted(
                        (crowded ? CROWDED_LEFT : WIDE_LEFT).spot(member, wide).transform(),
                        (crowded ? CROWDED_RIGHT : WIDE_RIGHT)
                                .spot(member, wide)
                                .transform(),
                        TALL_LEFT.spot(member, tall).transform(),
                        TALL_RIGHT.spot(member, tall).transform(),
                        member);
    }

    /** The custom properties that size the cast, and space the seats along the boat. */
    public String measures() {
        double first = seats <= 2 ? -0.48 : -0.92;
        double gap = seats <= 2 ? 1.17 : 1.95 / (seats - 1);
        double seated = seats <= 2 ? 1 : Math.pow(2.0 / seats, 0.3);
        // Past three, every other passenger sits on a higher bench behind.
        double bench = seats <= 3 ? 0 : -0.5;
        return "--first-seat:%sem;--seat-gap:%sem;--seated:%s;--bench:%sem;--wide-scale:%s;--tall-scale:%s"
                .formatted(
                        Decimals.fixed(first, 2),
                        Decimals.fixed(gap, 2),
                        Decimals.fixed(seated, 2),
                        Decimals.fixed(bench, 1),
                        Decimals.fixed(wide.scale(), 3),
                        Decimals.fixed(tall.scale(), 3));
    }
}
