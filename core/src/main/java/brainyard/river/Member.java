package brainyard.river;

import brainyard.game.Refusal;
import brainyard.text.CommonText;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import brainyard.text.Message;
import java.util.Optional;
import java.util.regex.Pattern;

/** One of a puzzle's cast, as the puzzle's author wrote it. */
public record Member(
        String id,
        Optional<Name> name,
        Optional<Figure> figure,
        Optional<Boolean> rows,
        Optional<Integer> weight,
        Optional<Integer> cost) {
    public static final int MOST_WEIGHT = 1000;
    public static final int MOST_COST = 20;
    private static final int LONGEST_NAME = 40;
    private static final Pattern NUMBER = Pattern.compile("(?<=\\p{L})[ _-]?\\d+$");

    public Member {
        requireWord(FieldText.memberId(), id);
        name.flatMap(Name::text).ifPresent(given -> requireWord(FieldText.memberName(), given));
        weight.ifPresent(given -> Refusal.requireRange(FieldText.memberWeight(), given, 1, MOST_WEIGHT));
        cost.ifPresent(given -> Refusal.requireRange(FieldText.memberCost(), given, 1, MOST_COST));
    }

    private static void requireWord(Message subject, String word) {
        Refusal.requireText(subject, word, LONGEST_NAME);
        if (word.isBlank()) {
            throw Refusal.malformed(ErrorText.blankWord(subject));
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
    public Message label() {
        return CommonText.capitalised(called());
    }

    /** What a sentence calls this member: "the fox", "wolf 2", "Dolly". */
    public Message mention() {
        return called().inSentence();
    }

    Name called() {
        return name.orElseGet(() -> Name.fromId(id));
    }
}
