package brainyard.order;

import brainyard.guess.Card;
import java.util.List;

/**
 * A word, or a few that mean one thing.
 *
 * @param gap the spaces, punctuation and linking words before it
 * @param cards those that it names
 */
record Token(Kind kind, String gap, String text, List<Card> cards) {
    enum Kind {
        CARDS,
        /** "4", "4.0", "4th", or the range "1-13". */
        NUMBER,
        /** Half a card, a mistyped one or a joker. */
        SLIP,
        WORD,
        COMMENT,
        /** No token: it is left in the gap before the next. */
        GAP,
        /** A card that a note speaks of. */
        MENTION,
        /** A number in a note. */
        FIGURE
    }

    Token as(Kind other) {
        return new Token(other, gap, text, cards);
    }

    Token inOrder() {
        return is(Kind.WORD) ? as(Kind.SLIP) : this;
    }

    Token inNote() {
        return as(is(Kind.CARDS) ? Kind.MENTION : is(Kind.NUMBER) ? Kind.FIGURE : is(Kind.SLIP) ? Kind.WORD : kind);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    /** The number that it starts with. */
    int number() {
        return Integer.parseInt(text.replaceFirst("\\D.*", ""));
    }
}
