package brainyard.json;

import brainyard.text.Caption;
import brainyard.text.Language;
import brainyard.text.Wording;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.ser.ResolvableSerializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;

/** Teaches Jackson messages, captions and Gson's trees. */
final class Wordings {
    private Wordings() {}

    static SimpleModule module() {
        return new SimpleModule("wordings")
                .addSerializer(JsonElement.class, new JsonSerializer<>() {
                    @Override
                    public void serialize(JsonElement tree, JsonGenerator json, SerializerProvider provider)
                            throws IOException {
                        json.writeRawValue(tree.toString());
                    }
                })
                .addDeserializer(JsonObject.class, new JsonDeserializer<>() {
                    @Override
                    public JsonObject deserialize(
                            com.fasterxml.jackson.core.JsonParser json, DeserializationContext context)
                            throws IOException {
                        return JsonParser.parseString(context.readValue(json, ObjectNode.class)
                                        .toString())
                                .getAsJsonObject();
                    }
                })
                .addDeserializer(JsonElement.class, new JsonDeserializer<>() {
                    @Override
                    public JsonElement deserialize(
                            com.fasterxml.jackson.core.JsonParser json, DeserializationContext context)
                            throws IOException {
                        return JsonParser.parseString(context.readTree(json).toString());
                    }
                })
                .setSerializerModifier(new BeanSerializerModifier() {
                    @Override
                    @SuppressWarnings("unchecked")
                    public JsonSerializer<?> modifySerializer(
                            SerializationConfig config, BeanDescription type, JsonSerializer<?> plain) {
                        return Wording.class.isAssignableFrom(type.getBeanClass())
                                ? new Worded((JsonSerializer<Object>) plain)
                                : plain;
                    }
                })
                .setDeserializerModifier(new BeanDeserializerModifier() {
                    @Override
                    public JsonDeserializer<?> modifyDeserializer(
                            DeserializationConfig config, BeanDescription type, JsonDeserializer<?> plain) {
                        return Caption.class.isAssignableFrom(type.getBeanClass()) ? new TextOrFacts(plain) : plain;
                    }
                });
    }

    private static final class Worded extends JsonSerializer<Wording> implements ResolvableSerializer {
        private final JsonSerializer<Object> facts;

        Worded(JsonSerializer<Object> facts) {
            this.facts = facts;
        }

        @Override
        public void resolve(SerializerProvider provider) throws JsonMappingException {
            ((ResolvableSerializer) facts).resolve(provider);
        }

        @Override
        public void serialize(Wording value, JsonGenerator json, SerializerProvider provider) throws IOException {
            if (provider.getAttribute(Language.class) instanceof Language language) {
                json.writeString(value.in(language));
            } else if (((Caption) value).text().isPresent()) {
                json.writeString(((Caption) value).text().get());
            } else {
                facts.serialize(value, json, provider);
            }
        }
    }

    private static final class TextOrFacts extends DelegatingDeserializer {
        TextOrFacts(JsonDeserializer<?> facts) {
            super(facts);
        }

        @Override
        protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> facts) {
            return new TextOrFacts(facts);
        }

        @Override
        public Object deserialize(com.fasterxml.jackson.core.JsonParser json, DeserializationContext context)
                throws IOException {
            if (json.hasToken(JsonToken.START_OBJECT)) {
                return super.deserialize(json, context);
            }
            var text = context.getNodeFactory()
                    .objectNode()
                    .put("text", context.readValue(json, String.class))
                    .traverse(json.getCodec());
            text.nextToken();
            return super.deserialize(text, context);
        }
    }
}
