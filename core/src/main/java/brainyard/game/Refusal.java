package brainyard.game;

import brainyard.text.ErrorText;
import brainyard.text.Message;

/** A request that is turned down, and has changed nothing. Its reason is for the person who made it. */
public final class Refusal extends RuntimeException {
    /** A reason's key is this and its code. */
    private static final String KEY_PREFIX = "error.";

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
    private final String code;
    private final Message reason;

    /** The reason is one of {@code ErrorText}'s. */
    public Refusal(Kind kind, Message reason) {
        this(kind, codeOf(reason), reason);
    }

    private Refusal(Kind kind, String code, Message reason) {
        super(null, null, false, false);
        this.kind = kind;
        this.code = code;
        this.reason = reason;
    }

    public static String codeOf(Message reason) {
        if (!reason.key().startsWith(KEY_PREFIX)) {
            throw new IllegalArgumentException(reason.key() + " has no code, and so cannot be a reason.");
        }
        return reason.key().substring(KEY_PREFIX.length());
    }

    public static Refusal malformed(Message reason) {
        return new Refusal(Kind.MALFORMED, reason);
    }

    public static Refusal againstRules(Message reason) {
        return new Refusal(Kind.AGAINST_RULES, reason);
    }

    /** Refuses as malformed unless {@code value} is within the bounds, which are inclusive. */
    public static void requireRange(Message subject, int value, int least, int most) {
        if (value < least || value > most) {
            throw malformed(
                    ErrorText.outOfRange(String.valueOf(least), String.valueOf(most), subject, String.valueOf(value)));
        }
    }

    /** Refuses as malformed unless {@code text} can be stored and has at most this many characters. */
    public static void requireText(Message subject, String text, int mostCharacters) {
        if (text.codePointCount(0, text.length()) > mostCharacters) {
            throw malformed(ErrorText.tooLong(mostCharacters, subject));
        }
        if (text.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE)) {
            throw malformed(ErrorText.notText(subject));
        }
    }

    /** Refuses as malformed unless the condition holds. */
    public static void require(boolean condition, Message reason) {
        if (!condition) {
            throw malformed(reason);
        }
    }

    /** With the same code, and a reason that says more, such as where in a file the fault is. */
    public Refusal retold(Kind asKind, Message fuller) {
        return new Refusal(asKind, code, fuller);
    }

    public Kind kind() {
        return kind;
    }

    /** Names the cause for programs. It stays the same in every language and release. */
    public String code() {
        return code;
    }

    public Message reason() {
        return reason;
    }

    /** In English, for logs and the command line. */
    @Override
    public String getMessage() {
        return reason.toString();
    }
}
