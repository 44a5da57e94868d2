package brainyard.web.puzzles;

import brainyard.river.Bank;
import brainyard.river.StateMap;
import brainyard.web.puzzles.MapGrid.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lays a map out in pixels: a row for each number of moves to go, so that best crossings lead down the page. A line runs
 * straight down through a row and turns only between rows, so it touches no box but the two that it joins.
 */
public final class MapLayout {
    public static final int FIGURE = 26;
    public static final int RIVER = 14;
    private static final int PADDING = 4;
    private static final int GAP = 16;
    private static final int ROW_GAP = 46;
    private static final int LABEL = 30;
    /** How far apart the lines of different attempts run. */
    private static final int LANE = 7;
    /** How far from a row a line begins to turn: half the width of the widest. */
    private static final int CLEARANCE = 8;

    private static final int LINK_PASSAGE = 8;
    private static final int WAY_PASSAGE = 22;

    public record Point(int x, int y) {}

    private final List<Integer> rows;
    private final MapGrid grid;
    private final List<Slot> boxes = new ArrayList<>();
    private final int columns;
    private final int boxHeight;
    private final int width;

    /** Leaves room for the map's links, its best way, and the paths of these attempts. */
    public MapLayout(StateMap map, int castSize, List<Integer> attempts) {
        columns = castSize <= 4 ? 2 : castSize <= 9 ? 3 : 4;
        boxHeight = (castSize + columns - 1) / columns * FIGURE + 2 * PADDING;
        List<Integer> toGo =
                map.places().stream().map(StateMap.Place::movesToGo).toList();
        rows = toGo.stream().distinct().sorted(Comparator.reverseOrder()).toList();
        grid = new MapGrid(rows.size());
        for (int place = 0; place < toGo.size(); place++) {
            boxes.add(grid.slot(rows.indexOf(toGo.get(place)), place));
            boxes.get(place).widenTo(boxWidth() + GAP);
        }
        map.links().forEach(link -> makeRoom(List.of(link.from(), link.to()), LINK_PASSAGE));
        makeRoom(map.best(), WAY_PASSAGE);
        attempts.forEach(attempt -> makeRoom(map.paths().get(attempt), WAY_PASSAGE));
        width = LABEL + grid.arrange() + PADDING;
    }

    private void makeRoom(List<Integer> places, int passage) {
        for (List<Slot> route : routes(places)) {
            for (int next = 1; next < route.size(); next++) {
                route.get(next).widenTo(passage);
                route.get(next).join(route.get(next - 1));
            }
        }
    }

    /** For each pair of places that follow one another, the slots from the upper box down to the lower. */
    private List<List<Slot>> routes(List<Integer> places) {
        Comparator<Integer> downwards = Comparator.<Integer>comparingInt(
                        place -> boxes.get(place).row())
                .thenComparingInt(place -> place);
        return IntStream.range(1, places.size())
                .mapToObj(next -> places.subList(next - 1, next + 1))
                .map(ends -> route(Collections.min(ends, downwards), Collections.max(ends, downwards)))
                .distinct()
                .toList();
    }

    private List<Slot> route(int upper, int lower) {
        List<Slot> route = new ArrayList<>(List.of(boxes.get(upper)));
        for (int row = boxes.get(upper).row() + 1; row < boxes.get(lower).row(); row++) {
            route.add(grid.slot(row, lower));
        }
        route.add(boxes.get(lower));
        return route;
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
        return centre(boxes.get(place));
    }

    private Point centre(Slot slot) {
        return new Point(LABEL + slot.centre(), rowY(slot.row()));
    }

    /** The corner of the nth figure on a bank, from the centre of its place. Banks fill from the water's edge. */
    public Point figure(Bank bank, int nth) {
        int fromWater = RIVER / 2 + nth % columns * FIGURE;
        return new Point(
                bank == Bank.LEFT ? -fromWater - FIGURE : fromWater, PADDING - boxHeight / 2 + nth / columns * FIGURE);
    }

    /** The SVG path of a line through these places, in one of so many lanes side by side. */
    public String line(List<Integer> places, int lane, int lanes) {
        int offset = (2 * lane + 1 - lanes) * LANE / 2;
        StringBuilder path = new StringBuilder();
        for (List<Slot> route : routes(places)) {
            List<Point> stops = route.stream()
                    .map(this::centre)
                    .map(stop -> new Point(stop.x() + offset, stop.y()))
                    .toList();
            path.append("M" + stops.get(0).x() + " " + stops.get(0).y());
            for (int next = 1; next < stops.size(); next++) {
                path.append(turn(stops.get(next - 1), stops.get(next), offset));
            }
        }
        return path.toString();
    }

    /** The way through the gap under a row: an S down to the next row, or a U back into the same one. */
    private String turn(Point from, Point to, int offset) {
        // Lanes that are side by side going down must be one above the other going across.
        int lift = Integer.signum(to.x() - from.x()) * offset / 2;
        int top = from.y() + boxHeight / 2 + CLEARANCE - lift;
        int bottom = top + ROW_GAP - 2 * CLEARANCE;
        boolean back = to.y() == from.y();
        int bend = back ? bottom : (top + bottom) / 2;
        return "V" + top + "C" + from.x() + " " + bend + " " + to.x() + " " + bend + " " + to.x() + " "
                + (back ? top : bottom) + "V" + to.y();
    }
}
