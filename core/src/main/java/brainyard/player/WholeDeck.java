package brainyard.player;

import brainyard.store.DeckRows;
import brainyard.store.DeckRows.StoredDeck;
import java.util.List;
import java.util.Optional;

/** A deck as it is stored, with its history, oldest answer first. */
public record WholeDeck(String origin, String state, List<String> answers) {
    static WholeDeck read(DeckRows decks, StoredDeck deck) {
        return new WholeDeck(deck.origin(), deck.state(), decks.answers(deck.id(), 0, Integer.MAX_VALUE));
    }

    static Optional<WholeDeck> withOrigin(DeckRows decks, String playerId, String origin) {
        return decks.withOrigin(playerId, origin).map(deck -> read(decks, deck));
    }

    /** The row for a deck that comes after all that the player has. */
    static StoredDeck placedLast(DeckRows decks, String id, String playerId, String origin, String state) {
        return new StoredDeck(id, playerId, origin, decks.nextPlace(playerId), state);
    }
}
