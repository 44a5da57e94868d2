package brainyard.text;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Small pieces of English that games and pages share. */
public final class Words {
    private Words() {}

    /** "Ana", "Ana and Ben", "Ana, Ben and Cy". */
    public static String list(List<String> items, String conjunction) {
        if (items.size() < 2) {
            return String.join("", items);
        }
        int last = items.size() - 1;
        return String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /** "1 move", "7 moves". */
    public static String count(long number, String singular, String plural) {
        return number + " " + (number == 1 ? singular : plural);
    }

    public static String count(long number, String singular) {
        return count(number, singular, singular + "s");
    }

    /** "1st", "12th", "23rd". */
    public static String ordinal(int number) {
        int units = number % 100 / 10 == 1 ? 0 : number % 10;
        return number
                + switch (units) {
                    case 1 -> "st";
                    case 2 -> "nd";
                    case 3 -> "rd";
                    default -> "th";
                };
    }

    /** With a full stop, unless it ends in a mark of its own. */
    public static String sentence(String text) {
        return text.matches("(?s).*[.?!…]") ? text : text + ".";
    }

    public static String capitalised(String text) {
        int first = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
        return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
    }

    /** An enum constant as it is written in JSON and in pages: {@code CHILD_B} is "child-b". */
    public static String slug(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant that is written so. */
    public static <E extends Enum<E>> Optional<E> withSlug(Class<E> type, String written) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> slug(constant).equals(written))
                .findFirst();
    }

    /** An enum constant as messages select by it: {@code CHILD_B} is "childB". */
    static String camelCase(Enum<?> constant) {
        String name = constant.name().toLowerCase(Locale.ROOT);
        for (int gap = name.indexOf('_'); gap >= 0; gap = name.indexOf('_')) {
            name = name.substring(0, gap) + capitalised(name.substring(gap + 1));
        }
        return name;
    }
}
