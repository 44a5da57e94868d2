package brainyard.web.puzzles;

import brainyard.game.Refusal;
import brainyard.river.Figure;
import brainyard.river.Puzzle;
import brainyard.river.Title;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import brainyard.web.http.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the maker's form: the draft as it stood, and the button that was pressed to change it. */
public final class DraftForm {
    private final Fields fields;

    private DraftForm(Fields fields) {
        this.fields = fields;
    }

    public static Draft read(Fields fields) {
        try {
            return new DraftForm(fields).edited();
        } catch (IllegalArgumentException | IndexOutOfBoundsException notOurForm) {
            throw Refusal.malformed(ErrorText.makerFormDamaged());
        }
    }

    private Draft edited() {
        List<Draft.Part> cast = cast();
        List<Draft.Clause> rules = rules();
        Refusal.requireRange(FieldText.castSize(), cast.size(), 0, Puzzle.LARGEST_CAST);
        Refusal.requireRange(FieldText.ruleCount(), rules.size(), 0, Puzzle.MOST_RULES);

        Draft draft = new Draft(
                Title.own(String.join("", fields.all("title"))),
                cast,
                numbers("seats").get(0),
                numbers("maxWeight").stream().findFirst(),
                rules);
        return numbers("remove").stream().findFirst().map(draft::without).orElse(draft);
    }

    private List<Draft.Part> cast() {
        List<Draft.Part> cast = new ArrayList<>();
        for (String figure : fields.all("figure")) {
            int place = cast.size();
            int key = numbers("member").get(place);
            cast.add(new Draft.Part(
                    key,
                    Figure.valueOf(figure),
                    numbers("rows").contains(key),
                    numbers("weight").get(place),
                    numbers("cost").get(place)));
        }
        fields.first("add")
                .map(Figure::valueOf)
                .ifPresent(figure -> cast.add(new Draft.Part(newKey("member"), figure, figure == Figure.FARMER, 1, 1)));
        return cast;
    }

    private List<Draft.Clause> rules() {
        List<Draft.Clause> rules = new ArrayList<>();
        for (String type : fields.all("rule")) {
            rules.add(clause(numbers("clause").get(rules.size()), type));
        }
        fields.first("addRule").ifPresent(type -> rules.add(clause(newKey("clause"), type)));
        rules.removeIf(rule -> numbers("removeRule").contains(rule.key()));
        return rules;
    }

    private Draft.Clause clause(int key, String type) {
        return new Draft.Clause(
                key, type.equals("outnumbers"), keys("who" + key), keys("whom" + key), keys("unless" + key));
    }

    private int newKey(String field) {
        return numbers(field).stream().mapToInt(key -> key + 1).max().orElse(0);
    }

    private List<Integer> numbers(String field) {
        return fields.all(field).stream()
                .filter(value -> !value.isEmpty())
                .map(Integer::valueOf)
                .toList();
    }

    private Set<Integer> keys(String field) {
        return Set.copyOf(numbers(field));
    }
}
