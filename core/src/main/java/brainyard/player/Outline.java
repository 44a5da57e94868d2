package brainyard.player;

import brainyard.store.ResultRows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/**
 * Which results a player has and how large they are, so that any number can be read a batch at a time.
 *
 * @param lines oldest first
 */
record Outline(List<ResultRows.Line> lines) {
    /** What a game takes in a file, besides its result and its rivals. */
    static final int CODE_AND_TIMES = 200;

    /** Neighbouring results. Their codes are one text, which takes a tenth of the memory of a list. */
    record Batch(String spacedCodes) {
        List<String> codes() {
            return List.of(spacedCodes.split(" "));
        }
    }

    static Outline of(List<ResultRows.Line> lines) {
        return new Outline(lines.stream()
                .sorted(Comparator.comparingLong(ResultRows.Line::playedAtMillis)
                        .thenComparing(ResultRows.Line::code))
                .toList());
    }

    private static int sizeOf(ResultRows.Line line) {
        return CODE_AND_TIMES + line.size();
    }

    long size() {
        return lines.stream().mapToLong(Outline::sizeOf).sum();
    }

    Outline part(int from, int to) {
        return new Outline(lines.subList(from, to));
    }

    /** As many of the latest results as fit in this size. */
    Outline latest(long mostSize) {
        int from = lines.size();
        for (long size = 0; from > 0 && size + sizeOf(lines.get(from - 1)) <= mostSize; from--) {
            size += sizeOf(lines.get(from - 1));
        }
        return part(from, lines.size());
    }

    /** Each is filled until it has reached this size. */
    List<Batch> batches(int fullSize) {
        List<Batch> batches = new ArrayList<>();
        Iterator<ResultRows.Line> rest = lines.iterator();
        while (rest.hasNext()) {
            List<String> codes = new ArrayList<>();
            for (int size = 0, count = 0; rest.hasNext() && size < fullSize && count < ResultRows.MOST_KEYS; count++) {
                ResultRows.Line line = rest.next();
                codes.add(line.code());
                size += sizeOf(line);
            }
            batches.add(new Batch(String.join(" ", codes)));
        }
        return batches;
    }
}
