package brainyard.json;

import static java.util.Objects.requireNonNull;

import brainyard.game.Notation;
import brainyard.game.Refusal;
import brainyard.text.Language;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Reads strictly: whatever does not fit is refused as malformed, with a sentence that names the field. */
public final class Json {
    static final int DEEPEST_NESTING = 32;
    static final String EMPTY = "What was given is empty. It must be one JSON object.";

    private static final JsonFactory PARSERS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST_NESTING)
                    .build())
            .build();
    private static final JsonMapper MAPPER = JsonMapper.builder(PARSERS)
            .annotationIntrospector(new Conventions())
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .addModules(
                    new Jdk8Module(),
                    Wordings.module(),
                    new JavaTimeModule(),
                    new SimpleModule().addSerializer(Notation.class, ToStringSerializer.instance))
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .withConfigOverride(
                    Optional.class,
                    optional -> optional.setSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL))
                            .setIncludeAsProperty(JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, null)))
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS, MapperFeature.AUTO_DETECT_IS_GETTERS)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS, SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .build();

    private static final ObjectReader STRICT = MAPPER.reader();
    static final ObjectReader HAND_WRITTEN =
            STRICT.withFeatures(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA);

    private Json() {}

    /** Reads what a client sent. */
    public static <T> T read(byte[] body, Class<T> type) {
        return read(body, type, STRICT);
    }

    /** Reads a file, in which a person may have left comments and trailing commas. */
    public static <T> T readFile(byte[] file, Class<T> type) {
        return read(file, type, HAND_WRITTEN);
    }

    private static <T> T read(byte[] json, Class<T> type, ObjectReader reader) {
        Refusal.require(json.length > 0, EMPTY);
        try {
            return Optional.ofNullable(reader.readValue(json, type))
                    .orElseThrow(() -> Refusal.malformed("The request cannot be null."));
        } catch (IOException fault) {
            throw Faults.explain(fault, "");
        }
    }

    /** Reads the part of a request that was sent as {@code field}. */
    public static <T> T read(JsonObject part, Class<T> type, String field) {
        try {
            return MAPPER.readValue(part.toString(), type);
        } catch (JsonProcessingException fault) {
            throw Faults.explain(fault, field);
        }
    }

    /** Reads what this program wrote. A failure is no fault of the client's, and quotes none of the text. */
    public static <T> T readStored(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException fault) {
            throw new IllegalStateException("A stored " + type.getSimpleName() + " cannot be read.");
        }
    }

    /** Reads a file that is part of the program. */
    public static <T> T readResource(String name, Class<T> type) {
        try (InputStream json = requireNonNull(Json.class.getResourceAsStream(name), name)) {
            return MAPPER.readValue(json, type);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** For storing. It holds facts alone: a {@link Message} cannot be written. */
    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    /** For a client, as UTF-8. Every {@link Wording} in it is put into words. */
    public static byte[] tell(Object value, Language language) {
        try {
            return MAPPER.writer().withAttribute(Language.class, language).writeValueAsBytes(value);
        } catch (JsonProcessingException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    /** A record as a JSON object. */
    public static JsonObject tree(Object record) {
        return JsonParser.parseString(write(record)).getAsJsonObject();
    }
}
