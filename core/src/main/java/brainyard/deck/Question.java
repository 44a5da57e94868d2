package brainyard.deck;

import brainyard.cards.Card;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;

/** A question about the card at this position, whose record its answer goes to. */
public record Question(Ask ask, int position) {
    /** The position of the card, or the number, that the question shows. */
    public int cue() {
        return position + ask.cueOffset();
    }

    boolean within(int from, int to) {
        return Math.min(position, cue()) >= from && Math.max(position, cue()) <= to;
    }

    String rightAnswer(Order order) {
        return ask == Ask.POSITION
                ? String.valueOf(position)
                : order.at(position).toString();
    }

    /** The answer as {@link #rightAnswer} would write it. What could not be an answer is refused, and is no miss. */
    String read(String typed, Order order) {
        if (ask != Ask.POSITION) {
            return Card.parse(typed.strip()).toString();
        }
        int number = typed.strip().matches("[0-9]{1,3}") ? Integer.parseInt(typed.strip()) : 0;
        Refusal.require(number >= 1 && number <= order.size(), ErrorText.notADeckPosition(order.size()));
        return String.valueOf(number);
    }
}
