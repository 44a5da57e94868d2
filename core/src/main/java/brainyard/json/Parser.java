package brainyard.json;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Walks through JSON, and refuses what its grammar does not allow, a repeated field and deep nesting. It stands at one
 * value at a time. Whoever reads an object or a list asks for its fields or items until there are no more.
 */
final class Parser {
    private static final int DEEPEST_NESTING = 32;
    private static final int LONGEST_NAME = 50_000;

    enum Token {
        OBJECT,
        LIST,
        TEXT,
        WHOLE_NUMBER,
        FRACTION,
        TRUE,
        FALSE,
        NULL,
        /** The value has been read to its end. */
        PASSED
    }

    enum Syntax {
        STRICT,
        /** With comments and trailing commas. */
        HAND_WRITTEN
    }

    private final Input input;
    private final Syntax syntax;
    private final int mostFields;

    /** The names so far in each object that is open, the innermost first. */
    private final Deque<Set<String>> names = new ArrayDeque<>();

    private final StringBuilder number = new StringBuilder();
    private Token token = Token.PASSED;
    private int depth;

    Parser(Input input, Syntax syntax, int mostFields) {
        this.input = input;
        this.syntax = syntax;
        this.mostFields = mostFields;
        if (input.passIf(0xEF)) { // A byte-order mark.
            input.expect(0xBB);
            input.expect(0xBF);
        }
    }

    Parser(byte[] json, Syntax syntax) {
        this(new Input(json), syntax, Integer.MAX_VALUE);
    }

    Token token() {
        return token;
    }

    /** Moves to the next value that is inside no other, if there is one. */
    boolean nextRoot() {
        boolean found = significant() != Input.END;
        if (found) {
            beginValue();
        }
        return found;
    }

    /** Moves to the value of the object's next field and gives its name, or passes the object's end and gives null. */
    @Nullable
    String nextField() {
        if (!nextMember(Token.OBJECT, '}')) {
            names.pop();
            return null;
        }
        input.expect('"');
        String name = Literals.text(input, LONGEST_NAME);
        if (!names.element().add(name)) {
            throw input.invalid();
        }
        if (names.element().size() > mostFields) {
            throw Misfit.of(Refusal.malformed(ErrorText.jsonTooManyFields(String.valueOf(mostFields))));
        }
        significant();
        input.expect(':');
        beginValue();
        return name;
    }

    /** Moves to the list's next item, or else passes its end. */
    boolean nextItem() {
        boolean found = nextMember(Token.LIST, ']');
        if (found) {
            beginValue();
        }
        return found;
    }

    /** The string at which the parser stands. */
    String text() {
        token = Token.PASSED;
        return Literals.text(input, Integer.MAX_VALUE);
    }

    /** The number at which the parser stands, as it is written. */
    String number() {
        return number.toString();
    }

    /** Passes the value at which the parser stands, checking its grammar and keeping none of it. */
    void skip() {
        if (token == Token.OBJECT) {
            while (nextField() != null) {
                skip();
            }
        } else if (token == Token.LIST) {
            while (nextItem()) {
                skip();
            }
        } else if (token == Token.TEXT) {
            Literals.skipText(input);
        }
        token = Token.PASSED;
    }

    /** Makes a value of what has been read. A maker that fails, even without a reason, has been given something wrong. */
    Object make(Supplier<Object> maker) {
        try {
            return maker.get();
        } catch (Refusal refusal) {
            throw Misfit.of(refusal);
        } catch (RuntimeException unexplained) {
            throw input.invalid();
        }
    }

    private boolean nextMember(Token opening, char closing) {
        significant();
        boolean mayClose = true;
        if (token != opening && input.peek() != closing) {
            input.expect(',');
            significant();
            mayClose = syntax == Syntax.HAND_WRITTEN;
        }
        if (mayClose && input.passIf(closing)) {
            depth--;
            token = Token.PASSED;
            return false;
        }
        return true;
    }

    private void beginValue() {
        int first = significant();
        token = switch (first) {
            case '{' -> {
                names.push(new HashSet<>());
                yield open(Token.OBJECT);
            }
            case '[' -> open(Token.LIST);
            case '"' -> {
                input.pass();
                yield Token.TEXT;
            }
            case '-', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' ->
                Literals.number(input, number) ? Token.WHOLE_NUMBER : Token.FRACTION;
            case 't' -> word("true", Token.TRUE);
            case 'f' -> word("false", Token.FALSE);
            default -> word("null", Token.NULL);
        };
    }

    private Token open(Token opening) {
        if (++depth > DEEPEST_NESTING) {
            throw Misfit.ofText(ErrorText.jsonTooDeep(DEEPEST_NESTING));
        }
        input.pass();
        return opening;
    }

    private Token word(String wanted, Token meaning) {
        Literals.word(input, wanted);
        return meaning;
    }

    /** Passes white space and any comments that are allowed, and peeks at what follows. */
    private int significant() {
        while (true) {
            int next = input.peek();
            if (next == ' ' || next == '\t') {
                input.pass();
            } else if (isLineBreak(next)) {
                input.passLineBreak();
            } else if (next == '/' && syntax == Syntax.HAND_WRITTEN) {
                input.pass();
                skipComment();
            } else {
                return next;
            }
        }
    }

    private void skipComment() {
        if (input.passIf('/')) {
            while (input.peek() != Input.END && !isLineBreak(input.peek())) {
                input.pass();
            }
            return;
        }
        input.expect('*');
        while (true) {
            int next = input.peek();
            if (next == Input.END) {
                throw input.unexpected();
            } else if (isLineBreak(next)) {
                input.passLineBreak();
            } else {
                input.pass();
                if (next == '*' && input.passIf('/')) {
                    return;
                }
            }
        }
    }

    private static boolean isLineBreak(int next) {
        return next == '\n' || next == '\r';
    }
}
