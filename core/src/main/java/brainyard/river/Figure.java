package brainyard.river;

import brainyard.text.Words;
import java.util.Arrays;
import java.util.Optional;

/** The drawings that a member of the cast can have. */
public enum Figure {
    FARMER("farmer", "farmers"),
    FOX("fox", "foxes"),
    GOOSE("goose", "geese"),
    CABBAGE("cabbage", "cabbages"),
    SHEEP("sheep", "sheep"),
    WOLF("wolf", "wolves"),
    DOG("dog", "dogs"),
    CAT("cat", "cats"),
    MOUSE("mouse", "mice"),
    CHEESE("cheese", "cheeses"),
    CORN("corn", "corn sacks"),
    CHILD("girl", "girls"),
    CHILD_B("boy", "boys");

    private final String noun;
    private final String plural;

    Figure(String noun, String plural) {
        this.noun = noun;
        this.plural = plural;
    }

    public String noun() {
        return noun;
    }

    public String plural() {
        return plural;
    }

    /** Food neither rows nor guards in a story that makes sense. */
    public boolean isFood() {
        return this == CABBAGE || this == CHEESE || this == CORN;
    }

    /** The figure that a word such as "wolf", "girl" or "child-b" names. */
    static Optional<Figure> named(String word) {
        return Arrays.stream(values())
                .filter(figure -> word.equalsIgnoreCase(figure.noun) || word.equalsIgnoreCase(Words.slug(figure)))
                .findFirst();
    }
}
