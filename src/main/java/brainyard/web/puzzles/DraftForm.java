package brainyard.web.puzzles;

import brainyard.game.Refusal;
import brainyard.river.Figure;
import brainyard.river.Puzzle;
import io.vertx.core.MultiMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the maker's form: the draft as it stood, and the button that was pressed to change it. */
public final class DraftForm {
    private final MultiMap fields;

    private DraftForm(MultiMap fields) {
        this.fields = fields;
    }

    public static Draft read(MultiMap fields) {
        try {
            return new DraftForm(fields).edited();
        } catch (IllegalArgumentException | IndexOutOfBoundsException notOurForm) {
            throw Refusal.malformed("The maker's form is damaged. Open the maker again.");
        }
    }

    private Draft edited() {
        List<Draft.Part> cast = new ArrayList<>();
        for (String figure : fields.getAll("figure")) {
            int place = cast.size();
            cast.add(new Draft.Part(
                    Figure.valueOf(figure),
                    numbers("rows").contains(place),
                    numbers("weight").get(place),
                    numbers("cost").get(place)));
        }
        fields.getAll("add").stream()
                .map(Figure::valueOf)
                .forEach(figure -> cast.add(new Draft.Part(figure, figure == Figure.FARMER, 1, 1)));

        List<Draft.Clause> rules = new ArrayList<>();
        for (String type : Stream.concat(fields.getAll("rule").stream(), fields.getAll("addRule").stream())
                .toList()) {
            int rule = rules.size();
            rules.add(new Draft.Clause(
                    type.equals("outnumbers"), places("who" + rule), places("whom" + rule), places("unless" + rule)));
        }
        numbers("removeRule").forEach(rule -> rules.remove((int) rule));
        Refusal.requireRange("The size of the cast", cast.size(), 0, Puzzle.LARGEST_CAST);
        Refusal.requireRange("The number of rules", rules.size(), 0, Puzzle.MOST_RULES);

        Draft draft = new Draft(
                String.join("", fields.getAll("title")),
                cast,
                numbers("seats").get(0),
                numbers("maxWeight").stream().findFirst(),
                rules);
        return numbers("remove").stream().findFirst().map(draft::without).orElse(draft);
    }

    private List<Integer> numbers(String field) {
        return fields.getAll(field).stream()
                .filter(value -> !value.isEmpty())
                .map(Integer::valueOf)
                .toList();
    }

    private Set<Integer> places(String field) {
        return Set.copyOf(numbers(field));
    }
}
