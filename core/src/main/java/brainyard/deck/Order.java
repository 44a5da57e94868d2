package brainyard.deck;

import brainyard.cards.Card;
import brainyard.cards.Pile;
import brainyard.game.Notation;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Different cards in a fixed order, written with a space between them. Positions count from 1. */
public record Order(List<Card> cards) implements Notation {
    public static final int FEWEST = 4;

    public Order {
        cards = List.copyOf(cards);
        Refusal.requireRange(FieldText.deckSize(), cards.size(), FEWEST, Card.DECK.size());
        Refusal.require(Set.copyOf(cards).size() == cards.size(), ErrorText.cardTwiceInDeck());
    }

    public static Order parse(String text) {
        return new Order(Pile.parse(text).cards());
    }

    public static Order shuffled(Random random) {
        List<Card> cards = new ArrayList<>(Card.DECK);
        Collections.shuffle(cards, random);
        return new Order(cards);
    }

    public Order reversed() {
        List<Card> backwards = new ArrayList<>(cards);
        Collections.reverse(backwards);
        return new Order(backwards);
    }

    public int size() {
        return cards.size();
    }

    public Card at(int position) {
        return cards.get(position - 1);
    }

    @Override
    public String toString() {
        return new Pile(cards).toString();
    }
}
