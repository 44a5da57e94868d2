package brainyard.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.text.Language;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** JSON that is being written, with no white space. */
final class Output {
    private static final String HEX_DIGITS = "0123456789ABCDEF";

    private final StringBuilder json = new StringBuilder(256);
    private final Optional<Language> language;
    private final boolean escapesSurrogates;

    private Output(Optional<Language> language, boolean escapesSurrogates) {
        this.language = language;
        this.escapesSurrogates = escapesSurrogates;
    }

    static String text(Object value) {
        return new Output(Optional.empty(), false).whole(value);
    }

    /** Surrogates are escaped, since UTF-8 cannot hold one that is alone. */
    static byte[] utf8(Object value, Optional<Language> language) {
        return new Output(language, true).whole(value).getBytes(UTF_8);
    }

    private String whole(Object value) {
        value(value, Mappings.ANY);
        return json.toString();
    }

    /** What to put a wording into. There is none where only facts may be written. */
    Optional<Language> language() {
        return language;
    }

    void value(@Nullable Object value, Mapping mapping) {
        if (value == null) {
            json.append("null");
        } else {
            mapping.write(value, this);
        }
    }

    void open(char bracket) {
        json.append(bracket);
    }

    void close(char bracket) {
        json.append(bracket);
    }

    /** Begins an item of a list. */
    void item() {
        separateUnlessAfter('[');
    }

    /** Begins a field of an object. */
    void field(String name) {
        separateUnlessAfter('{');
        string(name);
        json.append(':');
    }

    /** As {@link #field}, and quicker, for a name that needs no escape. */
    void plainField(String name) {
        separateUnlessAfter('{');
        json.append('"').append(name).append("\":");
    }

    /** A number or a truth value. */
    void literal(Object value) {
        json.append(value);
    }

    void string(String text) {
        int plain = 0;
        while (plain < text.length() && !needsEscape(text.charAt(plain))) {
            plain++;
        }
        json.append('"');
        if (plain == text.length()) {
            json.append(text);
        } else {
            for (int at = 0; at < text.length(); at++) {
                character(text.charAt(at));
            }
        }
        json.append('"');
    }

    private boolean needsEscape(char unit) {
        return unit < ' ' || unit == '"' || unit == '\\' || (escapesSurrogates && Character.isSurrogate(unit));
    }

    private void character(char unit) {
        if (!needsEscape(unit)) {
            json.append(unit);
            return;
        }
        json.append('\\');
        switch (unit) {
            case '"', '\\' -> json.append(unit);
            case '\b' -> json.append('b');
            case '\f' -> json.append('f');
            case '\n' -> json.append('n');
            case '\r' -> json.append('r');
            case '\t' -> json.append('t');
            default -> {
                json.append('u');
                for (int shift = 12; shift >= 0; shift -= 4) {
                    json.append(HEX_DIGITS.charAt((unit >> shift) & 0xF));
                }
            }
        }
    }

    private void separateUnlessAfter(char bracket) {
        if (json.charAt(json.length() - 1) != bracket) {
            json.append(',');
        }
    }
}
