package brainyard.json;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.Language;
import brainyard.text.Message;
import brainyard.text.Resources;
import brainyard.text.Wording;
import com.google.gson.JsonObject;
import java.util.Optional;

/**
 * Reads and writes the types that are {@link brainyard.game.InJson}, and collections of them. It reads strictly: whatever
 * does not fit is refused as malformed, with a sentence that names the field.
 */
public final class Json {
    private Json() {}

    /** Reads what a client sent. */
    public static <T> T read(byte[] body, Class<T> type) {
        return readGiven(body, Parser.Syntax.STRICT, type);
    }

    /** Reads a file, in which a person may have left comments and trailing commas, and which some editors save as UTF-16. */
    public static <T> T readFile(byte[] file, Class<T> type) {
        int mark = file.length < 2 ? 0 : ((file[0] & 0xFF) << 8) | (file[1] & 0xFF);
        boolean utf16 = mark == 0xFEFF || mark == 0xFFFE;
        return readGiven(utf16 ? new String(file, UTF_16).getBytes(UTF_8) : file, Parser.Syntax.HAND_WRITTEN, type);
    }

    /** Reads the part of a request that was sent as {@code field}. */
    public static <T> T read(JsonObject part, Class<T> type, String field) {
        try {
            return type.cast(Mappings.of(type).read(TreeMapping.parser(part)));
        } catch (Misfit misfit) {
            throw misfit.refusal(field);
        }
    }

    /** Reads what this program wrote. A failure is no fault of the client's, and quotes none of the text. */
    public static <T> T readStored(String json, Class<T> type) {
        try {
            return readWhole(json.getBytes(UTF_8), Parser.Syntax.STRICT, type);
        } catch (Misfit unquoted) {
            throw new IllegalStateException("A stored " + type.getSimpleName() + " cannot be read.");
        }
    }

    /** Reads a file that is part of the program. */
    public static <T> T readResource(String name, Class<T> type) {
        try {
            return readWhole(Resources.bytes(name), Parser.Syntax.STRICT, type);
        } catch (Misfit misfit) {
            throw new IllegalStateException(name + " cannot be read.", misfit.refusal(""));
        }
    }

    /** For storing. It holds facts alone: a {@link Message} cannot be written. */
    public static String write(Object value) {
        return Output.text(value);
    }

    /** For a client, as UTF-8. Every {@link Wording} in it is put into words. */
    public static byte[] tell(Object value, Language language) {
        return Output.utf8(value, Optional.of(language));
    }

    /** A record as a JSON object. */
    public static JsonObject tree(Object record) {
        return readGiven(Output.utf8(record, Optional.empty()), Parser.Syntax.STRICT, JsonObject.class);
    }

    private static <T> T readGiven(byte[] json, Parser.Syntax syntax, Class<T> type) {
        if (json.length == 0) {
            throw Refusal.malformed(ErrorText.jsonEmpty());
        }
        try {
            return readWhole(json, syntax, type);
        } catch (Misfit misfit) {
            throw misfit.refusal("");
        }
    }

    private static <T> T readWhole(byte[] bytes, Parser.Syntax syntax, Class<T> type) {
        Mapping mapping = Mappings.of(type);
        Parser json = new Parser(bytes, syntax);
        if (!json.nextRoot()) {
            throw mapping.mismatch();
        }
        if (json.token() == Parser.Token.NULL) {
            throw Misfit.ofText(ErrorText.jsonNull());
        }
        Object value = mapping.read(json);
        if (json.nextRoot()) {
            throw mapping.mismatch();
        }
        return type.cast(value);
    }
}
