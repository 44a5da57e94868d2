package brainyard.cards;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;

/** In the order that pickers show them: the colours alternate. */
public enum Suit {
    HEARTS,
    CLUBS,
    DIAMONDS,
    SPADES;

    /** In the order of the constants. */
    static final String LETTERS = Arrays.stream(values()).map(Suit::letter).collect(joining());

    public String letter() {
        return name().substring(0, 1);
    }
}
