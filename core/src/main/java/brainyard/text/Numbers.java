package brainyard.text;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Function;

/**
 * How a language writes and counts numbers.
 *
 * @param plurals the plural category of each whole number below 200, whose last hundred then repeat
 */
record Numbers(String decimalPoint, String thousands, List<String> plurals, List<String> ordinals) {
    private static final int MOST_DECIMALS = 3;

    static Numbers read(JsonObject language) {
        Function<String, List<String>> table = name -> language.getAsJsonArray(name).asList().stream()
                .map(JsonElement::getAsString)
                .toList();
        return new Numbers(
                language.get("decimalPoint").getAsString(),
                language.get("thousands").getAsString(),
                table.apply("plurals"),
                table.apply("ordinals"));
    }

    String category(long number, boolean ordinal) {
        long size = Math.abs(number);
        return (ordinal ? ordinals : plurals).get((int) (size < 100 ? size : 100 + size % 100));
    }

    static boolean isWhole(Number number) {
        return number.doubleValue() == (double) number.longValue();
    }

    /** With no decimals asked for, a fraction has as many as it needs, up to three. */
    String write(Number number, int decimals) {
        String plain = plain(number, decimals);
        int point = plain.indexOf('.');
        if (point < 0 && plain.length() <= 3) {
            return plain;
        }
        StringBuilder written = new StringBuilder(plain.replace(".", decimalPoint));
        for (int at = (point < 0 ? plain.length() : point) - 3; at > (plain.startsWith("-") ? 1 : 0); at -= 3) {
            written.insert(at, thousands);
        }
        return written.toString();
    }

    private static String plain(Number number, int decimals) {
        if (decimals > 0) {
            return Decimals.fixed(number.doubleValue(), decimals);
        }
        return isWhole(number)
                ? Long.toString(number.longValue())
                : Decimals.fixed(number.doubleValue(), MOST_DECIMALS).replaceFirst("\\.?0+$", "");
    }
}
