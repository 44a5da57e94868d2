package brainyard.json;

import static java.util.Objects.requireNonNull;

import brainyard.game.Refusal;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A JSON file of any length, read from start to end one value at a time, and as strictly as {@link Json#readFile}. Each
 * method consumes the value at which the file stands.
 */
public final class JsonFile implements AutoCloseable {
    private static final int MOST_FIELDS = 1000;
    private static final ObjectReader PART = Json.HAND_WRITTEN.without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Refuses a value that would take too much memory, before it does. */
    private static final class Guarded extends JsonParserDelegate {
        private long lastByte = Long.MAX_VALUE;
        private String tooLarge = "";

        Guarded(JsonParser parser) {
            super(parser);
        }

        @Override
        public @Nullable JsonToken nextToken() throws IOException {
            JsonToken token = delegate.nextToken();
            if (token == JsonToken.FIELD_NAME && getParsingContext().getEntryCount() > MOST_FIELDS) {
                throw Refusal.malformed("An object can have at most " + MOST_FIELDS + " fields.");
            }
            Refusal.require(offset() <= lastByte, tooLarge);
            return token;
        }

        long offset() {
            JsonLocation at = currentLocation();
            return Math.max(at.getByteOffset(), at.getCharOffset());
        }
    }

    private final Guarded parser;

    public JsonFile(InputStream file) throws IOException {
        parser = new Guarded(PART.createParser(file));
        Refusal.require(next() != null, Json.EMPTY);
    }

    /** The file is one object, and the reader is given the name of each of its fields. */
    public void eachField(Consumer<String> reader) {
        Refusal.require(parser.hasToken(JsonToken.START_OBJECT), "What was given must be one JSON object.");
        while (next() == JsonToken.FIELD_NAME) {
            String name = parser.getParsingContext().getCurrentName();
            next();
            reader.accept(name);
        }
        Refusal.require(next() == null, "What was given must be one JSON object.");
    }

    /** The value is a list, and the reader is given the path of each item, such as {@code games[3]}. */
    public void eachItem(String field, Consumer<String> reader) {
        Refusal.require(parser.hasToken(JsonToken.START_ARRAY), field + " must be a list.");
        for (int index = 0; next() != JsonToken.END_ARRAY; index++) {
            reader.accept(field + "[" + index + "]");
        }
    }

    public boolean atNull() {
        return parser.hasToken(JsonToken.VALUE_NULL);
    }

    public <T> T read(Class<T> type, String field, int mostMegabytes) {
        Refusal.require(!atNull(), field + " is missing or null.");
        parser.lastByte = parser.offset() + ((long) mostMegabytes << 20);
        parser.tooLarge = "One part of the file can take at most " + mostMegabytes + " MB.";
        try {
            return PART.readValue(parser, type);
        } catch (IOException fault) {
            throw Faults.explain(fault, field);
        } finally {
            parser.lastByte = Long.MAX_VALUE;
        }
    }

    public void skip() {
        int depth = parser.currentToken().isStructStart() ? 1 : 0;
        while (depth > 0) {
            JsonToken token = requireNonNull(next());
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        }
    }

    private @Nullable JsonToken next() {
        try {
            return parser.nextToken();
        } catch (IOException fault) {
            throw Faults.explain(fault, "");
        }
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
