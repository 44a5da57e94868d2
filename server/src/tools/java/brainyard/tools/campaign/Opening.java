package brainyard.tools.campaign;

import brainyard.river.Casting;
import brainyard.river.Figure;
import brainyard.river.Title;
import brainyard.text.Language;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;

/** A title in search of a puzzle. */
record Opening(Title title, Set<String> words) {
    Opening(String titleKey) {
        this(Title.fixed(titleKey));
    }

    private Opening(Title title) {
        this(
                title,
                Set.copyOf(Arrays.asList(
                        title.in(Language.ENGLISH).toLowerCase(Locale.ROOT).split("\\W+", -1))));
    }

    /** Whether everyone whom the title mentions plays a part: one for "fox", and several for "foxes". */
    boolean suits(Draft draft) {
        return Arrays.stream(Figure.values()).allMatch(figure -> agrees(figure, draft));
    }

    private boolean agrees(Figure figure, Draft draft) {
        boolean one = words.contains(figure.noun().toString());
        boolean several = words.contains(figure.plural().toString());
        if (!one && !several) {
            return true;
        }
        Casting casting = new Casting(draft.puzzle());
        long count = draft.actors().stream()
                .map(casting::figure)
                .filter(figure::equals)
                .count();
        return (one && count == 1) || (several && count > 1);
    }
}
