package brainyard.cards;

import static java.util.stream.Collectors.joining;

import brainyard.game.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A pile in a result, written as its cards with a space between them. */
public record Pile(List<Card> cards) implements Notation {
    public Pile {
        cards = List.copyOf(cards);
    }

    public static Pile parse(String text) {
        List<Card> cards = new ArrayList<>(Rank.COUNT);
        int from = 0;
        for (int space = text.indexOf(' '); space >= 0; space = text.indexOf(' ', from)) {
            cards.add(Card.within(text, from, space));
            from = space + 1;
        }
        cards.add(Card.within(text, from, text.length()));
        return new Pile(cards);
    }

    /** Empty if the pile has no such position. */
    public Optional<Card> at(int position) {
        return position < 1 || position > cards.size() ? Optional.empty() : Optional.of(cards.get(position - 1));
    }

    @Override
    public String toString() {
        return cards.stream().map(Card::toString).collect(joining(" "));
    }
}
