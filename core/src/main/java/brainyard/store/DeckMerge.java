package brainyard.store;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A deck from a file, merged with the player's own copy as that stood at one moment.
 *
 * @param keptAnswers how many of the own copy's first answers are already where the merged deck has them
 * @param change what to write once the answers after those are gone
 */
public record DeckMerge(
        DeckStore.Incoming incoming, Optional<String> ownState, int keptAnswers, DeckStore.Change change) {
    /** May be slow. */
    public static DeckMerge of(DeckStore.Incoming incoming, Optional<DeckStore.Whole> own) {
        DeckStore.Whole merged = incoming.merge().apply(own);
        List<String> before = own.map(DeckStore.Whole::answers).orElse(List.of());
        List<String> after = merged.answers();
        int kept = (int) IntStream.range(0, Math.min(before.size(), after.size()))
                .takeWhile(index -> before.get(index).equals(after.get(index)))
                .count();
        return new DeckMerge(
                incoming,
                own.map(DeckStore.Whole::state),
                kept,
                new DeckStore.Change(merged.state(), List.copyOf(after.subList(kept, after.size()))));
    }
}
