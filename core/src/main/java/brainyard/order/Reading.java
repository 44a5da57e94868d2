package brainyard.order;

import brainyard.cards.Card;
import brainyard.game.InJson;
import brainyard.text.Message;
import java.util.List;

/**
 * An order, and the text around it.
 *
 * @param cards from position 1, no card twice
 * @param skipped what was taken for a heading, comment or note, such as "Line 1: My stack"; when there is too much to
 *     list, the last entry counts the rest
 */
@InJson
public record Reading(List<Card> cards, List<Message> skipped) {
    public Reading {
        cards = List.copyOf(cards);
        skipped = List.copyOf(skipped);
    }
}
