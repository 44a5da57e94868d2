package brainyard.player;

import brainyard.store.DeckRows;
import brainyard.store.DeckRows.StoredDeck;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * A deck from a file, merged with the player's own copy as that stood at one moment.
 *
 * @param keptAnswers how many of the own copy's first answers are already where the merged deck has them
 * @param laterAnswers what comes after those
 */
record DeckMerge(
        ExportedDeck incoming, Optional<String> ownState, String state, int keptAnswers, List<String> laterAnswers) {
    /** May be slow. */
    static DeckMerge of(ExportedDeck incoming, Optional<WholeDeck> own) {
        WholeDeck merged = incoming.mergedInto(own);
        List<String> before = own.map(WholeDeck::answers).orElse(List.of());
        List<String> after = merged.answers();
        int kept = (int) IntStream.range(0, Math.min(before.size(), after.size()))
                .takeWhile(index -> before.get(index).equals(after.get(index)))
                .count();
        return new DeckMerge(
                incoming,
                own.map(WholeDeck::state),
                merged.state(),
                kept,
                List.copyOf(after.subList(kept, after.size())));
    }

    /** Roughly what it takes to store. */
    long size() {
        return state.length() + laterAnswers.stream().mapToLong(String::length).sum();
    }

    /** Merges again if the player's copy has changed since. Its state counts its answers, and so shows any change. */
    void save(DeckRows decks, String playerId) {
        Optional<StoredDeck> own = decks.withOrigin(playerId, incoming.id());
        DeckMerge current = own.map(StoredDeck::state).equals(ownState)
                ? this
                : of(incoming, own.map(changed -> WholeDeck.read(decks, changed)));
        StoredDeck merged = own.map(deck -> deck.withState(current.state))
                .orElseGet(() -> WholeDeck.placedLast(
                        decks, UUID.randomUUID().toString(), playerId, incoming.id(), current.state));
        decks.put(merged);
        decks.putAnswers(merged.id(), current.keptAnswers, current.laterAnswers);
    }
}
