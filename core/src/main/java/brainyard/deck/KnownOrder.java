package brainyard.deck;

import static brainyard.cards.Suit.CLUBS;
import static brainyard.cards.Suit.DIAMONDS;
import static brainyard.cards.Suit.HEARTS;
import static brainyard.cards.Suit.SPADES;

import brainyard.cards.Card;
import brainyard.cards.Rank;
import brainyard.cards.Suit;
import brainyard.text.DeckText;
import brainyard.text.Message;
import java.util.List;
import java.util.stream.IntStream;

/** The orders that are built in. */
public enum KnownOrder {
    NEW_DECK,
    SI_STEBBINS,
    EIGHT_KINGS;

    private static final List<Suit> NEW_DECK_SUITS = List.of(HEARTS, CLUBS, DIAMONDS, SPADES);
    private static final List<Suit> SUIT_CYCLE = List.of(CLUBS, HEARTS, SPADES, DIAMONDS);
    private static final List<Integer> EIGHT_KINGS_RANKS = List.of(8, 13, 3, 10, 2, 7, 9, 5, 12, 4, 1, 6, 11);

    public Message title() {
        return switch (this) {
            case NEW_DECK -> DeckText.knownNewDeck();
            case SI_STEBBINS -> DeckText.knownSiStebbins();
            case EIGHT_KINGS -> DeckText.knownEightKings();
        };
    }

    public Order order() {
        return new Order(
                IntStream.range(0, Card.DECK.size()).mapToObj(this::card).toList());
    }

    private Card card(int index) {
        Rank[] ranks = Rank.values();
        int run = index / ranks.length;
        int step = index % ranks.length;
        Suit cycled = SUIT_CYCLE.get(index % SUIT_CYCLE.size());
        return switch (this) {
            case NEW_DECK -> new Card(ranks[run < 2 ? step : ranks.length - 1 - step], NEW_DECK_SUITS.get(run));
            case SI_STEBBINS -> new Card(ranks[3 * step % ranks.length], cycled);
            case EIGHT_KINGS -> new Card(ranks[EIGHT_KINGS_RANKS.get(step) - 1], cycled);
        };
    }
}
