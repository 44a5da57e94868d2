package brainyard.web.puzzles;

import brainyard.progress.Days;
import brainyard.progress.Stars;
import brainyard.puzzles.Campaign;
import brainyard.river.Source;
import brainyard.store.Household;
import brainyard.store.Player;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The page of all puzzles. The stars and the streak are those of whoever would play alone. */
public record Hub(Household household, Map<Source, Integer> earned, Days dailies) {
    /** Who would play alone, if they have played before. */
    static Optional<Player> soloist(Household household) {
        return household.named(household.duellists().get(0));
    }

    public boolean isFor(Player player) {
        return soloist(household).equals(Optional.of(player));
    }

    /** Who would play alone, and then who would join them in a duel. */
    public List<String> names() {
        return household.duellists();
    }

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
