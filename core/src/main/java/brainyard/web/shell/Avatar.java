package brainyard.web.shell;

import brainyard.river.Figure;
import brainyard.text.Words;
import java.util.List;
import java.util.stream.IntStream;

/** The face and colour that stand for a player. */
public record Avatar(Figure figure, int colour) {
    private static final List<Figure> FACES =
            List.of(Figure.CHILD, Figure.CHILD_B, Figure.CAT, Figure.DOG, Figure.SHEEP, Figure.MOUSE);

    public static final int COUNT = FACES.size();

    /** The faces go round again after the last. */
    public static Avatar of(int face) {
        return new Avatar(FACES.get(face % FACES.size()), face % FACES.size());
    }

    public static List<String> drawings(IntStream faces) {
        return faces.mapToObj(face -> Words.slug(of(face).figure())).toList();
    }
}
