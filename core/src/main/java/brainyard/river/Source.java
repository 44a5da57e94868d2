package brainyard.river;

import brainyard.game.Notation;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.Words;
import java.time.LocalDate;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a table's puzzle came from, written as {@code campaign/guards-3}, {@code daily/2027-03-14} or {@code new/hard}. */
public record Source(Kind kind, String key) implements Notation {
    public enum Kind {
        CAMPAIGN,
        DAILY,
        NEW
    }

    private static final Pattern FORM = Pattern.compile("(campaign|daily|new)/([\\w-]{1,40})");

    public static Source parse(String text) {
        Matcher parts = FORM.matcher(text);
        Refusal.require(parts.matches(), ErrorText.puzzleSource());
        return new Source(Kind.valueOf(parts.group(1).toUpperCase(Locale.ROOT)), parts.group(2));
    }

    public static Source daily(LocalDate date) {
        return new Source(Kind.DAILY, date.toString());
    }

    @Override
    public String toString() {
        return Words.slug(kind) + "/" + key;
    }
}
