package brainyard.river.puzzles;

import static brainyard.river.Figure.CHILD;
import static brainyard.river.Figure.CHILD_B;
import static brainyard.river.Figure.DOG;
import static brainyard.river.Figure.FARMER;

import brainyard.river.Figure;
import java.util.List;

/**
 * What a story takes for granted about a figure. Weights never overlap by more than an end, so the smaller of two
 * figures is never the heavier.
 */
record Nature(Range weight, Range cost) {
    /** Those who can be trusted to keep the peace. */
    static final List<Figure> MINDERS = List.of(FARMER, DOG, CHILD, CHILD_B);

    static Nature of(Figure figure) {
        return switch (figure) {
            case CABBAGE, CHEESE, CORN -> new Nature(new Range(1, 1), new Range(1, 1));
            case MOUSE -> new Nature(new Range(1, 1), new Range(2, 4));
            case GOOSE -> new Nature(new Range(2, 2), new Range(4, 7));
            case CAT -> new Nature(new Range(2, 2), new Range(1, 3));
            case FOX -> new Nature(new Range(2, 3), new Range(1, 2));
            case DOG -> new Nature(new Range(3, 4), new Range(1, 2));
            case CHILD, CHILD_B -> new Nature(new Range(4, 4), new Range(2, 4));
            case WOLF -> new Nature(new Range(4, 5), new Range(1, 3));
            case SHEEP -> new Nature(new Range(5, 6), new Range(5, 9));
            case FARMER -> new Nature(new Range(6, 8), new Range(3, 6));
        };
    }
}
