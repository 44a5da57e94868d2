package brainyard.river;

import brainyard.text.FigureText;
import brainyard.text.Message;
import brainyard.text.Words;
import java.util.Arrays;
import java.util.Optional;

/** The drawings that a member of the cast can have. */
@SuppressWarnings("ImmutableEnumChecker") // A message without arguments never changes.
public enum Figure {
    FARMER("farmer", FigureText.farmerOne(), FigureText.farmerMany()),
    FOX("fox", FigureText.foxOne(), FigureText.foxMany()),
    GOOSE("goose", FigureText.gooseOne(), FigureText.gooseMany()),
    CABBAGE("cabbage", FigureText.cabbageOne(), FigureText.cabbageMany()),
    SHEEP("sheep", FigureText.sheepOne(), FigureText.sheepMany()),
    WOLF("wolf", FigureText.wolfOne(), FigureText.wolfMany()),
    DOG("dog", FigureText.dogOne(), FigureText.dogMany()),
    CAT("cat", FigureText.catOne(), FigureText.catMany()),
    MOUSE("mouse", FigureText.mouseOne(), FigureText.mouseMany()),
    CHEESE("cheese", FigureText.cheeseOne(), FigureText.cheeseMany()),
    CORN("corn", FigureText.cornOne(), FigureText.cornMany()),
    CHILD("girl", FigureText.girlOne(), FigureText.girlMany()),
    CHILD_B("boy", FigureText.boyOne(), FigureText.boyMany());

    private final String word;
    private final Message noun;
    private final Message plural;

    Figure(String word, Message noun, Message plural) {
        this.word = word;
        this.noun = noun;
        this.plural = plural;
    }

    /** What names it in an id. It is part of the puzzle format, and so the same in every language. */
    public String word() {
        return word;
    }

    /** "fox". */
    public Message noun() {
        return noun;
    }

    /** "foxes". */
    public Message plural() {
        return plural;
    }

    /** "the fox". */
    public Message the() {
        return FigureText.the(noun);
    }

    /** "a fox". */
    public Message any() {
        return FigureText.any(noun);
    }

    /** "the foxes". */
    public Message all() {
        return FigureText.all(plural);
    }

    /** Food neither rows nor guards in a story that makes sense. */
    public boolean isFood() {
        return this == CABBAGE || this == CHEESE || this == CORN;
    }

    /** The figure that a word such as "wolf", "girl" or "child-b" names. */
    static Optional<Figure> named(String word) {
        return Arrays.stream(values())
                .filter(figure -> word.equalsIgnoreCase(figure.word) || word.equalsIgnoreCase(Words.slug(figure)))
                .findFirst();
    }
}
