package brainyard.household;

import brainyard.game.Refusal;
import brainyard.text.Caption;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import brainyard.text.Message;
import brainyard.text.PlayerText;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a player is called: any text of up to 40 characters, or else a number.
 *
 * @param number of someone who gave no name, and is shown as "Player 2"
 */
public record PlayerName(Optional<String> text, Optional<Integer> number) implements Caption {
    public static final int LONGEST = 40;

    private static final int HIGHEST_NUMBER = 9999;
    private static final Pattern BLANK = Pattern.compile("[\\s\\p{Z}\\p{Cf}]*");

    /** How the API and version 1 exports write a number, whatever the catalogue says. */
    private static final Pattern NUMBERED = Pattern.compile("player ([1-9]\\d{0,3})", Pattern.CASE_INSENSITIVE);

    public PlayerName {
        Refusal.require(text.isPresent() != number.isPresent(), ErrorText.nameOrNumber());
        number.ifPresent(given -> Refusal.requireRange(FieldText.playerNumber(), given, 1, HIGHEST_NUMBER));

        text.ifPresent(typed -> Refusal.requireText(FieldText.playerName(), typed, LONGEST));
        Optional<Integer> written = text.flatMap(PlayerName::numberIn);
        if (written.isPresent()) {
            text = Optional.empty();
            number = written;
        }
    }

    private static Optional<Integer> numberIn(String text) {
        Matcher numbered = NUMBERED.matcher(text);
        return numbered.matches() ? Optional.of(Integer.valueOf(numbered.group(1))) : Optional.empty();
    }

    /** A name that was asked for, and so cannot be left empty. It loses any space around it. */
    public static PlayerName typed(String text) {
        Refusal.require(!isBlank(text), ErrorText.nameEmpty());
        return new PlayerName(Optional.of(Normalizer.normalize(text.strip(), Normalizer.Form.NFC)), Optional.empty());
    }

    public static PlayerName unnamed(int number) {
        return new PlayerName(Optional.empty(), Optional.of(number));
    }

    /** The name as typed for this seat, or the seat's number if it was left empty. */
    public static PlayerName forSeat(String typed, int seat) {
        return isBlank(typed) ? unnamed(seat + 1) : typed(typed);
    }

    /** Whether this says nothing of who they are. */
    public boolean unnamed() {
        return number.isPresent();
    }

    /** "Ana 2", or "Player 2". A long name is shortened to make room. */
    PlayerName numbered(int count) {
        String suffix = " " + count;
        return text.map(own -> {
                    int kept = Math.min(own.codePointCount(0, own.length()), LONGEST - suffix.length());
                    return typed(own.substring(0, own.offsetByCodePoints(0, kept)) + suffix);
                })
                .orElseGet(() -> unnamed(count));
    }

    /** Whether the text would show as nothing: it has only spaces of any kind, and invisible marks. */
    public static boolean isBlank(String text) {
        return BLANK.matcher(text).matches();
    }

    /** Equal for names that differ only in letter case. */
    public String key() {
        return text.map(PlayerName::folded).orElseGet(() -> keyOf(number.orElseThrow()));
    }

    /** The key of the name that this text would make. It refuses nothing. */
    public static String keyOf(String typed) {
        return numberIn(typed.strip()).map(PlayerName::keyOf).orElseGet(() -> folded(typed.strip()));
    }

    /** No text begins with a space. */
    private static String keyOf(int number) {
        return " " + number;
    }

    /** Upper case comes first so that "ß" meets "SS". */
    private static String folded(String text) {
        return text.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    @Override
    public Message message() {
        return text.map(Message::verbatim).orElseGet(() -> PlayerText.unnamed(number.orElseThrow()));
    }
}
