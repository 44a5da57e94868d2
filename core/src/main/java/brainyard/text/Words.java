package brainyard.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Letter case, and the names of enum constants. */
public final class Words {
    private Words() {}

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
