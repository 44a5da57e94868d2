package brainyard.cards;

import brainyard.game.Notation;
import brainyard.game.Refusal;
import brainyard.text.CardText;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.Arrays;
import java.util.List;

/** Written as rank then suit: {@code AS}, {@code 10H}, {@code QD}. */
public record Card(Rank rank, Suit suit) implements Notation {
    public static final List<Card> DECK = Arrays.stream(Suit.values())
            .flatMap(suit -> Arrays.stream(Rank.values()).map(rank -> new Card(rank, suit)))
            .toList();

    /** Takes any letter case. */
    public static Card parse(String text) {
        return within(text, 0, text.length());
    }

    /** Reads a part of the text without copying it: a long history holds hundreds of thousands of cards. */
    public static Card within(String text, int from, int to) {
        int rank = Rank.indexIn(text, from, to - 1);
        int suit = rank < 0 ? -1 : Suit.LETTERS.indexOf(Character.toUpperCase(text.charAt(to - 1)));
        Refusal.require(suit >= 0, ErrorText.notACard());
        return DECK.get(suit * Rank.COUNT + rank);
    }

    /** The cards of the 52 that are not among these. */
    public static List<Card> missingFrom(List<Card> cards) {
        return DECK.stream().filter(card -> !cards.contains(card)).toList();
    }

    /** "queen of hearts". */
    public Message spoken() {
        return CardText.name(rank.spoken(), CardText.suit(suit));
    }

    /** "the queen of hearts", for a list of cards. */
    public Message definite() {
        return CardText.definite(spoken());
    }

    @Override
    public String toString() {
        return rank + suit.letter();
    }
}
