package brainyard.web.shell;

import brainyard.river.Figure;

/** The parts of a figure's drawing that pages show. */
public final class Portrait {
    private Portrait() {}

    /** The height of the whole drawing, which is always 200 wide. */
    public static int height(Figure figure) {
        return figure == Figure.FARMER ? 260 : 200;
    }

    /** The view box that frames the face. */
    public static String face(Figure figure) {
        return switch (figure) {
            case FARMER -> "24 4 160 160";
            case FOX, WOLF -> "54 8 146 146";
            case GOOSE -> "80 -12 116 116";
            case CABBAGE, CHEESE, CORN -> "22 34 156 156";
            case SHEEP -> "72 22 126 126";
            case DOG -> "56 10 136 136";
            case CAT -> "56 12 134 134";
            case MOUSE -> "28 14 152 152";
            case CHILD, CHILD_B -> "36 12 128 128";
        };
    }
}
