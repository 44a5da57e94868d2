package brainyard.json;

import static java.util.Objects.requireNonNull;

import brainyard.game.Shape;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A variant of a sealed interface is its record's object, with a field that says which it is. */
final class VariantMapping implements Mapping {
    private static final String TYPE = "type";

    private record Variant(String name, RecordMapping fields) {}

    private final Map<String, Variant> byName = new LinkedHashMap<>();
    private final Map<Class<?>, Variant> byClass = new HashMap<>();

    VariantMapping(List<Class<?>> records) {
        for (Class<?> record : records) {
            Shape.OfRecord shape = Mappings.recordShape(record);
            Variant variant = new Variant(shape.variant().orElseThrow(), new RecordMapping(shape));
            byName.put(variant.name, variant);
            byClass.put(record, variant);
        }
    }

    @Override
    public Object read(Parser json) {
        require(Parser.Token.OBJECT, json);
        String first = json.nextField();
        if (TYPE.equals(first)) {
            require(Parser.Token.TEXT, json);
            return named(json.text()).readFields(json);
        }
        // The other fields mean nothing until the type is known, so they wait in a tree.
        JsonObject fields = TreeMapping.fields(first, json);
        if (fields.remove(TYPE) instanceof JsonPrimitive type) {
            return named(type.getAsString()).read(TreeMapping.parser(fields));
        }
        throw mismatch();
    }

    private RecordMapping named(String name) {
        Variant variant = byName.get(name);
        if (variant == null) {
            throw mismatch();
        }
        return variant.fields;
    }

    @Override
    public void write(Object record, Output json) {
        Variant variant = requireNonNull(byClass.get(record.getClass()));
        json.open('{');
        json.plainField(TYPE);
        json.string(variant.name);
        variant.fields.writeFields(record, json);
        json.close('}');
    }

    @Override
    public Message expected(Object field) {
        return ErrorText.expectedVariant(field, EnumMapping.choices(byName.keySet()));
    }
}
