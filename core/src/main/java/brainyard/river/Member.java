package brainyard.river;

import brainyard.game.Refusal;
import brainyard.text.Words;
import java.util.Optional;
import java.util.regex.Pattern;

/** One of a puzzle's cast, as the puzzle's author wrote it. */
public record Member(
        String id,
        Optional<String> name,
        Optional<Figure> figure,
        Optional<Boolean> rows,
        Optional<Integer> weight,
        Optional<Integer> cost) {
    public static final int MOST_WEIGHT = 1000;
    public static final int MOST_COST = 20;
    private static final int LONGEST_NAME = 40;
    private static final Pattern NUMBER = Pattern.compile("(?<=\\p{L})[ _-]?\\d+$");

    public Member {
        requireWord("The id", id);
        name.ifPresent(given -> requireWord("The name", given));
        weight.ifPresent(given -> Refusal.requireRange("The weight", given, 1, MOST_WEIGHT));
        cost.ifPresent(given -> Refusal.requireRange("The cost", given, 1, MOST_COST));
    }

    private static void requireWord(String subject, String word) {
        Refusal.requireText(subject, word, LONGEST_NAME);
        if (word.isBlank()) {
            throw Refusal.malformed(subject + " cannot be empty.");
        }
    }

    static Member passenger(String id) {
        return new Member(id, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    Member rowing() {
        return new Member(id, name, figure, Optional.of(true), weight, cost);
    }

    public boolean canRow() {
        return rows.orElse(false);
    }

    public int weighs() {
        return weight.orElse(1);
    }

    public int costs() {
        return cost.orElse(1);
    }

    /** The id without its number: "wolf" for "wolf2". */
    String kind() {
        return withoutNumber(id);
    }

    static String withoutNumber(String name) {
        return NUMBER.matcher(name).replaceFirst("");
    }

    /** The drawing that the author chose, or that the id names. */
    Optional<Figure> ownFigure() {
        return figure.or(() -> Figure.named(kind()));
    }

    /** What a label calls this member: "Fox", "Wolf 2", "Dolly". */
    public String label() {
        return Words.capitalised(called());
    }

    /** What a sentence calls this member: "the fox", "wolf 2", "Dolly". */
    public String mention() {
        String called = called();
        boolean proper = Character.isUpperCase(called.codePointAt(0))
                || Character.isDigit(called.codePointBefore(called.length()));
        return proper ? called : "the " + called;
    }

    private String called() {
        return name.orElseGet(() -> id.replaceAll("(?<=\\p{L})([-_](?=.)|(?=\\d))", " "));
    }
}
