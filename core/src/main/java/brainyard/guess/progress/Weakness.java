package brainyard.guess.progress;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The positions, or the piles, that go worse than the rest.
 *
 * @param indexes ascending, and each with a miss
 */
record Weakness(List<Integer> indexes, Tally there, Tally elsewhere, double luck) implements Suspect {
    /** Of the worst one, the worst two and so on, the set that chance explains least. Empty if none can be worse. */
    static Optional<Weakness> among(List<Tally> tallies) {
        List<Integer> worstFirst = IntStream.range(0, tallies.size())
                .filter(index -> tallies.get(index).tries() > 0)
                .boxed()
                .sorted(Comparator.comparingInt(index -> tallies.get(index).percent()))
                .toList();
        int tried = worstFirst.size();
        Tally whole = Tally.sum(tallies);
        Luck luck = new Luck(whole.tries());
        return IntStream.range(1, tried)
                .takeWhile(size -> tallies.get(worstFirst.get(size - 1)).wrong() > 0)
                .mapToObj(size -> {
                    List<Integer> worst =
                            worstFirst.stream().limit(size).sorted().toList();
                    Tally there = Tally.sum(worst.stream().map(tallies::get).toList());
                    Tally elsewhere = new Tally(whole.right() - there.right(), whole.wrong() - there.wrong());
                    // Any set of any size would have been noticed, and each had its own chance to look bad.
                    double sets = luck.ways(tried, size) * (tried - 1);
                    return new Weakness(worst, there, elsewhere, sets * luck.ofMissesIn(there, whole));
                })
                .min(Comparator.comparingDouble(Weakness::luck));
    }
}
