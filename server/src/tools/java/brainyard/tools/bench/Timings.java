package brainyard.tools.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Measured times, in milliseconds. */
final class Timings {
    private final List<Double> millis = new ArrayList<>();

    /** @param start a reading of {@link System#nanoTime()} */
    static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    void add(double time) {
        millis.add(time);
    }

    void time(Runnable job) {
        long start = System.nanoTime();
        job.run();
        add(millisSince(start));
    }

    int count() {
        return millis.size();
    }

    String shareWithin(double limit) {
        return String.format(
                Locale.ROOT,
                "%.1f%%",
                100.0 * millis.stream().filter(time -> time <= limit).count() / millis.size());
    }

    /** These percentiles by nearest rank, as in "1.2 / 34", so that the 95th of a few times is the worst. */
    String percentiles(int... percents) {
        List<Double> sorted = millis.stream().sorted().toList();
        return Arrays.stream(percents)
                .mapToDouble(percent -> sorted.get((int) Math.ceil(sorted.size() * percent / 100.0) - 1))
                .mapToObj(time -> String.format(Locale.ROOT, time < 10 ? "%.1f" : "%,.0f", time))
                .collect(Collectors.joining(" / "));
    }
}
