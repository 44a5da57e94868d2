package brainyard.tools.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Measured times, in milliseconds. */
final class Timings {
    private final List<Double> millis = new ArrayList<>();

    void add(double time) {
        millis.add(time);
    }

    void time(Runnable job) {
        long start = System.nanoTime();
        job.run();
        add((System.nanoTime() - start) / 1e6);
    }

    int count() {
        return millis.size();
    }

    double shareWithin(double limit) {
        return (double) millis.stream().filter(time -> time <= limit).count() / millis.size();
    }

    /** These percentiles by nearest rank, as in "1.2 / 34", so that the 95th of a few times is the worst. */
    String percentiles(int... percents) {
        List<Double> sorted = millis.stream().sorted().toList();
        return Arrays.stream(percents)
                .mapToDouble(percent -> sorted.get((int) Math.ceil(sorted.size() * percent / 100.0) - 1))
                .mapToObj(time -> String.format(Locale.ROOT, time < 10 ? "%.1f" : "%,.0f", time))
                .collect(Collectors.joining(" / "));
    }

    private double percentile(int percent) {
        return millis.stream().sorted().toList().get((millis.size() - 1) * percent / 100);
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "median %6.1f ms   95%% %6.1f ms   99%% %6.1f ms   worst %6.1f ms   (%d)",
                percentile(50),
                percentile(95),
                percentile(99),
                percentile(100),
                millis.size());
    }
}
