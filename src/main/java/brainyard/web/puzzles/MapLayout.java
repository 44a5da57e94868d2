package brainyard.web.puzzles;

import static java.util.stream.Collectors.joining;

import brainyard.river.Bank;
import brainyard.river.StateMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Lays a map out in pixels: a row for each number of moves to go, so that best crossings lead down the page. */
public final class MapLayout {
    public static final int FIGURE = 26;
    public static final int RIVER = 14;
    private static final int PADDING = 4;
    private static final int GAP = 16;
    private static final int ROW_GAP = 30;
    private static final int LABEL = 30;
    /** How far apart the lines of different attempts run. */
    private static final int LANE = 7;

    public record Point(int x, int y) {}

    private final List<Integer> rows;
    private final List<Point> centres = new ArrayList<>();
    private final int columns;
    private final int boxHeight;
    private final int width;

    public MapLayout(StateMap map, int castSize) {
        columns = castSize <= 4 ? 2 : castSize <= 9 ? 3 : 4;
        boxHeight = (castSize + columns - 1) / columns * FIGURE + 2 * PADDING;
        List<Integer> toGo =
                map.places().stream().map(StateMap.Place::movesToGo).toList();
        rows = toGo.stream().distinct().sorted(Comparator.reverseOrder()).toList();
        int pitch = boxWidth() + GAP;
        width = LABEL
                + pitch
                        * rows.stream()
                                .mapToInt(row -> Collections.frequency(toGo, row))
                                .max()
                                .orElseThrow();
        for (int place = 0; place < toGo.size(); place++) {
            int inRow = Collections.frequency(toGo, toGo.get(place));
            int before = Collections.frequency(toGo.subList(0, place), toGo.get(place));
            centres.add(new Point(
                    (width + LABEL + (2 * before + 1 - inRow) * pitch) / 2, rowY(rows.indexOf(toGo.get(place)))));
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.size() * (boxHeight + ROW_GAP);
    }

    public int boxWidth() {
        return 2 * (columns * FIGURE + PADDING) + RIVER;
    }

    public int boxHeight() {
        return boxHeight;
    }

    /** The moves to go in each row, from the top. */
    public List<Integer> rows() {
        return rows;
    }

    public int rowY(int row) {
        return row * (boxHeight + ROW_GAP) + (boxHeight + ROW_GAP) / 2;
    }

    public Point centre(int place) {
        return centres.get(place);
    }

    /** The corner of the nth figure on a bank, from the centre of its place. Banks fill from the water's edge. */
    public Point figure(Bank bank, int nth) {
        int fromWater = RIVER / 2 + nth % columns * FIGURE;
        return new Point(
                bank == Bank.LEFT ? -fromWater - FIGURE : fromWater, PADDING - boxHeight / 2 + nth / columns * FIGURE);
    }

    /** The points of a line through these places, in one of so many lanes side by side. */
    public String line(List<Integer> places, int lane, int lanes) {
        int offset = (2 * lane + 1 - lanes) * LANE / 2;
        return places.stream()
                .map(centres::get)
                .map(point -> (point.x() + offset) + "," + (point.y() + offset))
                .collect(joining(" "));
    }
}
