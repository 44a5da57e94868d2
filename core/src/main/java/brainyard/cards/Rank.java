package brainyard.cards;

import brainyard.game.Notation;
import brainyard.game.Refusal;
import brainyard.text.CardText;
import brainyard.text.ErrorText;
import brainyard.text.Message;

/** Written as it is printed on an English card, whatever the language. */
public enum Rank implements Notation {
    ACE(1, "A"),
    TWO(2, "2"),
    THREE(3, "3"),
    FOUR(4, "4"),
    FIVE(5, "5"),
    SIX(6, "6"),
    SEVEN(7, "7"),
    EIGHT(8, "8"),
    NINE(9, "9"),
    TEN(10, "10"),
    JACK(11, "J"),
    QUEEN(12, "Q"),
    KING(13, "K");

    static final int COUNT = 13;
    /** The first character of each notation, in order. */
    private static final String INITIALS = "A234567891JQK";

    private final int number;
    private final String notation;

    Rank(int number, String notation) {
        this.number = number;
        this.notation = notation;
    }

    /** Takes any letter case. */
    public static Rank parse(String text) {
        int index = indexIn(text, 0, text.length());
        Refusal.require(index >= 0, ErrorText.notARank());
        return values()[index];
    }

    /** Which rank this part of the text is, from 0, or -1 if it is none. */
    static int indexIn(String text, int from, int to) {
        if (to - from == 2 && text.startsWith(TEN.notation, from)) {
            return TEN.number - 1;
        }
        return to - from == 1 && text.charAt(from) != '1'
                ? INITIALS.indexOf(Character.toUpperCase(text.charAt(from)))
                : -1;
    }

    /** The position that a dealt card of this rank names. */
    public int number() {
        return number;
    }

    /** What is printed in the card's corner. */
    public Message index() {
        return CardText.index(this);
    }

    /** "ace", "7", "queen". */
    public Message spoken() {
        return CardText.rank(this);
    }

    @Override
    public String toString() {
        return notation;
    }
}
