package brainyard.json;

/** Reads the strings, numbers and words of JSON. */
final class Literals {
    private static final int LONGEST_NUMBER = 1000;
    private static final int LONGEST_WORD = 256;

    /** The least code point that needs each number of continuation bytes in UTF-8. */
    private static final int[] LEAST_CODE_POINT = {0, 0x80, 0x800, 0x10000};

    private Literals() {}

    /** The rest of a string whose opening quote has been passed. */
    static String text(Input input, int mostCharacters) {
        String plain = input.plainText();
        if (plain != null) {
            return plain;
        }
        StringBuilder text = new StringBuilder();
        while (!input.passIf('"')) {
            if (text.length() >= mostCharacters) {
                throw input.invalid();
            }
            text.appendCodePoint(character(input));
        }
        return text.toString();
    }

    /** As {@link #text}, in no memory. */
    static void skipText(Input input) {
        while (!input.passIf('"')) {
            character(input);
        }
    }

    private static int character(Input input) {
        int first = input.peek();
        if (first < ' ') {
            throw input.unexpected();
        }
        input.pass();
        if (first == '\\') {
            return escaped(input);
        }
        return first < 0x80 ? first : decoded(first, input);
    }

    private static int escaped(Input input) {
        if (input.passIf('u')) {
            int unit = 0;
            for (int place = 0; place < 4; place++) {
                int digit = input.peek() == Input.END ? -1 : Character.digit(input.peek(), 16);
                if (digit < 0) {
                    throw input.unexpected();
                }
                input.pass();
                unit = unit * 16 + digit;
            }
            return unit;
        }
        int meant = switch (input.peek()) {
            case '"', '\\', '/' -> input.peek();
            case 'b' -> '\b';
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            default -> throw input.unexpected();
        };
        input.pass();
        return meant;
    }

    /** A character of UTF-8 that takes more than its first byte. */
    private static int decoded(int first, Input input) {
        if (first < 0xC0 || first >= 0xF8) {
            throw input.invalid();
        }
        int more = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
        int codePoint = first & (0x3F >> more);
        for (int read = 0; read < more; read++) {
            int next = input.peek();
            if (next == Input.END) {
                throw input.unexpected();
            }
            input.pass();
            if ((next & 0xC0) != 0x80) {
                throw input.invalid();
            }
            codePoint = (codePoint << 6) | (next & 0x3F);
        }
        boolean surrogate = codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
        if (surrogate || codePoint < LEAST_CODE_POINT[more] || codePoint > Character.MAX_CODE_POINT) {
            throw input.invalid();
        }
        return codePoint;
    }

    /** Copies a number into {@code written}, and tells whether it is whole: with no fraction and no exponent. */
    static boolean number(Input input, StringBuilder written) {
        written.setLength(0);
        copyIf('-', input, written);
        if (!copyIf('0', input, written)) {
            copyDigits(input, written);
        } else if (isDigit(input.peek())) {
            throw input.unexpected();
        }
        int wholePart = written.length();
        if (copyIf('.', input, written)) {
            copyDigits(input, written);
        }
        if (copyIf('e', input, written) || copyIf('E', input, written)) {
            if (!copyIf('-', input, written)) {
                input.passIf('+');
            }
            copyDigits(input, written);
        }
        return written.length() == wholePart;
    }

    private static boolean copyIf(char wanted, Input input, StringBuilder written) {
        boolean found = input.passIf(wanted);
        if (found) {
            written.append(wanted);
        }
        return found;
    }

    private static void copyDigits(Input input, StringBuilder written) {
        do {
            if (!isDigit(input.peek()) || written.length() >= LONGEST_NUMBER) {
                throw input.unexpected();
            }
            written.append((char) input.peek());
            input.pass();
        } while (isDigit(input.peek()));
    }

    /** Passes a word such as {@code true}. Any other word is refused at its start. */
    static void word(Input input, String wanted) {
        int length = 0;
        boolean same = true;
        while (length < LONGEST_WORD && isPartOfWord(input.peek())) {
            same &= length < wanted.length() && wanted.charAt(length) == input.peek();
            input.pass();
            length++;
        }
        if (length == 0) {
            throw input.unexpected();
        }
        if (!same || length < wanted.length()) {
            throw input.invalidFrom(length);
        }
    }

    private static boolean isPartOfWord(int next) {
        return isDigit(next) || (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z') || next == '_';
    }

    static boolean isDigit(int next) {
        return next >= '0' && next <= '9';
    }
}
