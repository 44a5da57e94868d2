package brainyard.store;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Which results a player has and how large they are, so that any number can be read a batch at a time.
 *
 * @param lines oldest first
 * @param housemates the others on the player's devices, by the tags that imported games know them by
 */
public record Outline(List<Line> lines, Map<String, Housemate> housemates) {
    private static final int MOST_IN_A_BATCH = 500;

    /** A result, and roughly how many bytes it takes in a file. */
    public record Line(String code, int size) {
        private static final int CODE_AND_TIMES = 200;

        public static Line of(String code, int detailAndRivals) {
            return new Line(code, CODE_AND_TIMES + detailAndRivals);
        }
    }

    /** What someone is called now, and the tag that games played here know them by. */
    public record Housemate(String name, String tag) {}

    /** Neighbouring results. Their codes are one text, which takes a tenth of the memory of a list. */
    public record Batch(String spacedCodes) {
        List<String> codes() {
            return List.of(spacedCodes.split(" "));
        }
    }

    public long size() {
        return lines.stream().mapToLong(Line::size).sum();
    }

    public Outline part(int from, int to) {
        return new Outline(lines.subList(from, to), housemates);
    }

    /** As many of the latest results as fit in this size. */
    public Outline latest(long mostSize) {
        int from = lines.size();
        for (long size = 0; from > 0 && size + lines.get(from - 1).size() <= mostSize; from--) {
            size += lines.get(from - 1).size();
        }
        return part(from, lines.size());
    }

    /** Each is filled until it has reached this size. */
    public List<Batch> batches(int fullSize) {
        List<Batch> batches = new ArrayList<>();
        Iterator<Line> rest = lines.iterator();
        while (rest.hasNext()) {
            StringJoiner codes = new StringJoiner(" ");
            for (int size = 0, count = 0; rest.hasNext() && size < fullSize && count < MOST_IN_A_BATCH; count++) {
                Line line = rest.next();
                codes.add(line.code());
                size += line.size();
            }
            batches.add(new Batch(codes.toString()));
        }
        return batches;
    }
}
