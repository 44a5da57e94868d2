package brainyard.game;

import java.util.Locale;

/** A request that is turned down, and has changed nothing. The message is a sentence for the person who made it. */
public final class Refusal extends RuntimeException {
    public enum Kind {
        MALFORMED,
        NOT_YOURS,
        UNKNOWN,
        CONFLICT,
        /** Something that the request was about was deleted while it was under way. */
        OVERTAKEN,
        AGAINST_RULES,
        /** Past a stated limit on what can be kept. */
        FULL,
        TOO_FAST,
        /** The server failed part of the way through. This kind alone may have changed something, and says what. */
        UNAVAILABLE
    }

    private final Kind kind;
    private final String sentence;

    public Refusal(Kind kind, String sentence) {
        super(sentence, null, false, false);
        this.kind = kind;
        this.sentence = sentence;
    }

    public static Refusal malformed(String sentence) {
        return new Refusal(Kind.MALFORMED, sentence);
    }

    public static Refusal againstRules(String sentence) {
        return new Refusal(Kind.AGAINST_RULES, sentence);
    }

    /** The sentence has a {@code %s} where the limit goes. */
    public static Refusal full(String sentence, long limit) {
        return new Refusal(Kind.FULL, sentence.formatted(String.format(Locale.ROOT, "%,d", limit)));
    }

    /** Refuses as malformed unless {@code value} is within the bounds, which are inclusive. */
    public static void requireRange(String subject, int value, int least, int most) {
        if (value < least || value > most) {
            throw malformed("%s must be from %d to %d, not %d.".formatted(subject, least, most, value));
        }
    }

    /** Refuses as malformed unless {@code text} can be stored and has at most this many characters. */
    public static void requireText(String subject, String text, int mostCharacters) {
        if (text.codePointCount(0, text.length()) > mostCharacters) {
            throw malformed("%s can have at most %d characters.".formatted(subject, mostCharacters));
        }
        if (text.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE)) {
            throw malformed(subject + " holds something that is not a character.");
        }
    }

    /** Refuses as malformed unless the condition holds. */
    public static void require(boolean condition, String sentence) {
        if (!condition) {
            throw malformed(sentence);
        }
    }

    public Kind kind() {
        return kind;
    }

    @Override
    public String getMessage() {
        return sentence;
    }
}
