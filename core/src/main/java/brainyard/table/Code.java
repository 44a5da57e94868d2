package brainyard.table;

import brainyard.game.Notation;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A table's name in addresses: eight characters, none of which looks like another. */
public record Code(String text) implements Notation {
    private static final String ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
    private static final int LENGTH = 8;
    private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z}\\p{Pd}]");

    private static final Pattern LINK = Pattern.compile("(?:/t/|[?&]code=)(\\w{8})\\b", Pattern.CASE_INSENSITIVE);

    static Code random(Random random) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < LENGTH; i++) {
            text.append(ALPHABET.charAt(random.nextInt(ALPHABET.length())));
        }
        return new Code(text.toString());
    }

    /** Takes any letter case and spacing. Text that is no code at all simply names no table. */
    public static Code parse(String typed) {
        return new Code(SPACING.matcher(typed).replaceAll("").toUpperCase(Locale.ROOT));
    }

    /** As {@link #parse}, but also takes a link to the table, even among other words. */
    public static Code parseTyped(String typed) {
        Matcher link = LINK.matcher(typed);
        return parse(link.find() ? link.group(1) : typed);
    }

    /** In two halves, which are easier to read aloud. */
    public String spaced() {
        return text.substring(0, LENGTH / 2) + " " + text.substring(LENGTH / 2);
    }

    @Override
    public String toString() {
        return text;
    }
}
