package brainyard.store;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A deck from a file, merged with the player's own copy as that stood at one moment.
 *
 * @param keptAnswers how many of the own copy's first answers are already where the merged deck has them
 */
record DeckMerge(DeckStore.Incoming incoming, Optional<DeckStore.Whole> own, DeckStore.Whole merged, int keptAnswers) {
    /** May be slow. */
    static DeckMerge of(DeckStore.Incoming incoming, Optional<DeckStore.Whole> own) {
        DeckStore.Whole merged = incoming.merge().apply(own);
        List<String> before = own.map(DeckStore.Whole::answers).orElse(List.of());
        int kept = (int) IntStream.range(
                        0, Math.min(before.size(), merged.answers().size()))
                .takeWhile(index -> before.get(index).equals(merged.answers().get(index)))
                .count();
        return new DeckMerge(incoming, own, merged, kept);
    }

    /** What to write once the answers after the kept ones are gone. */
    DeckStore.Change change() {
        return new DeckStore.Change(
                merged.state(),
                merged.answers().subList(keptAnswers, merged.answers().size()));
    }
}
