package brainyard.guess;

import brainyard.cards.Card;
import brainyard.cards.CardOrRank;
import brainyard.game.Notation;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;

/**
 * One guess, and the card that was really there. A player can have hundreds of thousands, so it has a short written
 * form: {@code A7 9D QH 2310} is pile A, position 7, the true card, the guess, and the milliseconds that it took.
 */
public record Try(int pile, int position, Card card, CardOrRank guess, long millis) implements Notation {

    public Try {
        Refusal.require(millis >= 0, ErrorText.notATry());
    }

    public static Try parse(String text) {
        int card = text.indexOf(' ') + 1;
        int guess = text.indexOf(' ', card) + 1;
        int time = text.indexOf(' ', guess) + 1;
        Refusal.require(card > 2 && guess > card && time > guess, ErrorText.notATry());
        try {
            return new Try(
                    text.charAt(0) - 'A',
                    Integer.parseInt(text, 1, card - 1, 10),
                    Card.within(text, card, guess - 1),
                    CardOrRank.parse(text.substring(guess, time - 1)),
                    Long.parseLong(text, time, text.length(), 10));
        } catch (NumberFormatException notANumber) {
            throw Refusal.malformed(ErrorText.notATry());
        }
    }

    public boolean right() {
        return guess.names(card);
    }

    public int points() {
        return right() ? 1 : -1;
    }

    @Override
    public String toString() {
        return Place.letter(pile) + position + " " + card + " " + guess + " " + millis;
    }
}
