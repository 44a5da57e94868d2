package brainyard.order;

import brainyard.cards.Card;
import java.util.List;
import java.util.Locale;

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
        /** A card that a note speaks of. */
        MENTION,
        /** A number in a note. */
        FIGURE
    }

    Token as(Kind other) {
        return new Token(other, gap, text, cards);
    }

    /** Among the cards, a word can only be a slip. */
    Token inOrder() {
        return is(Kind.WORD) ? as(Kind.SLIP) : this;
    }

    Token inNote() {
        return switch (kind) {
            case CARDS -> as(Kind.MENTION);
            case NUMBER -> as(Kind.FIGURE);
            case SLIP -> as(Kind.WORD);
            default -> this;
        };
    }

    boolean is(Kind other) {
        return kind == other;
    }

    /** Whether it is a card such as "as". */
    boolean couldBeAWord() {
        return Vocabulary.WORDS_OR_CARDS.contains(text.toLowerCase(Locale.ROOT));
    }

    boolean isInCapitals() {
        return text.chars().noneMatch(Character::isLowerCase);
    }

    /** The first number in it. */
    int number() {
        return Integer.parseInt(text.replaceFirst("\\D*(\\d+).*", "$1"));
    }
}
