package brainyard.web.puzzles;

import brainyard.household.Household;
import brainyard.progress.Days;
import brainyard.river.Source;
import brainyard.river.progress.Stars;
import brainyard.river.puzzles.Campaign;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The page of all puzzles. The stars and the streak are those of whoever would play alone. */
public record Hub(Household household, Map<Source, Integer> earned, Days dailies) {

    public int stars(Campaign.Entry entry) {
        return earned.getOrDefault(entry.source(), 0);
    }

    public int stars(List<Campaign.Entry> entries) {
        return entries.stream().mapToInt(this::stars).sum();
    }

    /** The first of these that is unsolved, or else the first with a star still to win. */
    public Optional<Campaign.Entry> next(List<Campaign.Entry> entries) {
        return firstUnder(1, entries).or(() -> firstUnder(Stars.MOST, entries));
    }

    private Optional<Campaign.Entry> firstUnder(int stars, List<Campaign.Entry> entries) {
        return entries.stream().filter(entry -> stars(entry) < stars).findFirst();
    }
}
