package brainyard.store;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.util.List;
import java.util.Optional;

/** Decks, each with its answers. A deck's state and each answer are JSON. */
public interface DeckRows {
    /**
     * A deck without its answers.
     *
     * @param origin names it in files, and is the same on every server that it has been imported to
     * @param added orders its player's decks
     */
    record StoredDeck(String id, String playerId, String origin, int added, String state) {
        public StoredDeck withState(String other) {
            return new StoredDeck(id, playerId, origin, added, other);
        }
    }

    record Listed(String id, String origin) {}

    Optional<StoredDeck> find(String id);

    Optional<StoredDeck> withOrigin(String playerId, String origin);

    /** In the order of {@code added}. */
    List<Listed> ofPlayer(String playerId);

    /** One more than the highest {@code added} of the player's decks, or 0. */
    int nextPlace(String playerId);

    /** The ids of the decks of all the device's players, in the order that both were added. */
    List<String> onDevice(String device);

    void put(StoredDeck deck);

    /** Its answers go with it. */
    void delete(String id);

    int countAnswers(String id);

    /** Oldest first, and counted from 0. {@code to} is left out. */
    List<String> answers(String id, int from, int to);

    /** Keeps the answers before this one, and puts these in place of the rest. */
    void putAnswers(String id, int from, List<String> answers);

    /** Refuses if it has been deleted since the caller learnt of it. */
    default StoredDeck get(String id) {
        return find(id).orElseThrow(() -> new Refusal(Refusal.Kind.OVERTAKEN, ErrorText.deckJustDeleted()));
    }
}
