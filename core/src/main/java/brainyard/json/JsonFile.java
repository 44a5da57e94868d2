package brainyard.json;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A JSON file of any length, read from start to end one value at a time. A person may have left comments and trailing
 * commas in it. Each method consumes the value at which the file stands.
 */
public final class JsonFile implements AutoCloseable {
    /** The names of an object's fields are held until it ends, even if it is skipped. */
    private static final int MOST_FIELDS = 1000;

    private final InputStream file;
    private final Input input;
    private final Parser parser;

    public JsonFile(InputStream file) {
        this.file = file;
        input = new Input(file);
        parser = refusing("", () -> new Parser(input, Parser.Syntax.HAND_WRITTEN, MOST_FIELDS));
        if (!refusing("", parser::nextRoot)) {
            throw Refusal.malformed(ErrorText.jsonEmpty());
        }
    }

    /** The file is one object, and the reader is given the name of each of its fields. */
    public void eachField(Consumer<String> reader) {
        walking(() -> {
            TreeMapping.OBJECT.require(Parser.Token.OBJECT, parser);
            for (String name = parser.nextField(); name != null; name = parser.nextField()) {
                reader.accept(name);
            }
            if (parser.nextRoot()) {
                throw TreeMapping.OBJECT.mismatch();
            }
        });
    }

    /** The value is a list, and the reader is given the path of each item, such as {@code games[3]}. */
    public void eachItem(String field, Consumer<String> reader) {
        if (parser.token() != Parser.Token.LIST) {
            throw Refusal.malformed(ErrorText.expectedList(field));
        }
        walking(() -> {
            for (int index = 0; parser.nextItem(); index++) {
                reader.accept(field + "[" + index + "]");
            }
        });
    }

    public boolean atNull() {
        return parser.token() == Parser.Token.NULL;
    }

    /** Refuses a value that would take too much memory, before it does. */
    public <T> T read(Class<T> type, String field, int mostMegabytes) {
        input.limitTo(mostMegabytes);
        try {
            return refusing(field, () -> type.cast(Mappings.of(type).readRequired(parser)));
        } finally {
            input.liftLimit();
        }
    }

    public void skip() {
        walking(parser::skip);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private static void walking(Runnable walk) {
        try {
            walk.run();
        } catch (Misfit misfit) {
            throw misfit.refusal("");
        }
    }

    private static <T> T refusing(String field, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Misfit misfit) {
            throw misfit.refusal(field);
        }
    }
}
