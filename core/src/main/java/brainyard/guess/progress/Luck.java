package brainyard.guess.progress;

import java.util.stream.IntStream;

/** How often chance alone would give what was seen, or something more striking. */
final class Luck {
    private final double[] logFactorials;

    /** For questions about at most so many things. */
    Luck(int most) {
        logFactorials = new double[most + 1];
        for (int number = 1; number <= most; number++) {
            logFactorials[number] = logFactorials[number - 1] + Math.log(number);
        }
    }

    /** The binomial tail: that something with this chance happens at least so many times. */
    double ofAtLeast(int times, int outOf, double chance) {
        return IntStream.rangeClosed(times, outOf)
                .mapToDouble(hits -> ways(outOf, hits) * Math.pow(chance, hits) * Math.pow(1 - chance, outOf - hits))
                .sum();
    }

    /** Fisher's exact test: that the part gets at least its number of the whole's misses, if they fall anywhere. */
    double ofMissesIn(Tally part, Tally whole) {
        return IntStream.rangeClosed(part.wrong(), Math.min(part.tries(), whole.wrong()))
                .mapToDouble(misses -> Math.exp(logWays(whole.wrong(), misses)
                        + logWays(whole.right(), part.tries() - misses)
                        - logWays(whole.tries(), part.tries())))
                .sum();
    }

    /** In how many ways so many things can be chosen. */
    double ways(int from, int chosen) {
        return Math.exp(logWays(from, chosen));
    }

    private double logWays(int from, int chosen) {
        return logFactorials[from] - logFactorials[chosen] - logFactorials[from - chosen];
    }
}
