package brainyard.household;

import brainyard.game.Refusal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** A player's name: any text of up to 40 characters, without space around it. */
public record PlayerName(String text) {
    public static final int LONGEST = 40;
    private static final Pattern BLANK = Pattern.compile("[\\s\\p{Z}\\p{Cf}]*");

    private static final Pattern UNNAMED = Pattern.compile("player \\d+");

    public PlayerName {
        text = Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
        Refusal.requireText("A name", text, LONGEST);
    }

    /** A name that was asked for, and so cannot be left empty. */
    public static PlayerName typed(String text) {
        Refusal.require(!isBlank(text), "A name cannot be empty.");
        return new PlayerName(text);
    }

    /** The name as typed for this seat, or "Player 1", "Player 2" and so on if it was left empty. */
    public static PlayerName forSeat(String typed, int seat) {
        return new PlayerName(isBlank(typed) ? "Player " + (seat + 1) : typed);
    }

    /** Whether this is what someone is called who gave no name, and so says nothing of who they are. */
    public boolean unnamed() {
        return UNNAMED.matcher(key()).matches();
    }

    /** "Ana 2", or "Player 2". A long name is shortened to make room. */
    PlayerName numbered(int number) {
        String suffix = " " + number;
        int kept = Math.min(text.codePointCount(0, text.length()), LONGEST - suffix.length());
        return unnamed()
                ? forSeat("", number - 1)
                : new PlayerName(text.substring(0, text.offsetByCodePoints(0, kept)) + suffix);
    }

    /** Whether the text would show as nothing: it has only spaces of any kind, and invisible marks. */
    public static boolean isBlank(String text) {
        return BLANK.matcher(text).matches();
    }

    /** Equal for names that differ only in letter case. Upper case comes first so that "ß" meets "SS". */
    public String key() {
        return keyOf(text);
    }

    public static String keyOf(String text) {
        return text.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
}
