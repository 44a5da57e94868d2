package brainyard.json;

import static java.util.Objects.requireNonNull;

import brainyard.game.Shape;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A record is an object with a field for each component. That is required, unless it is an {@code Optional}. */
final class RecordMapping implements Mapping {
    private static final class Field {
        final String name;
        final boolean optional;
        private final Shape.Type type;

        /** Found at first use, so that a record may contain its own kind. Threads that race find equal ones. */
        private @Nullable Mapping mapping;

        Field(Shape.Component component) {
            name = component.name();
            optional = component.type().raw() == Optional.class;
            type = optional ? component.type().arguments().get(0) : component.type();
        }

        Mapping mapping() {
            Mapping known = mapping;
            if (known == null) {
                known = Mappings.of(type);
                mapping = known;
            }
            return known;
        }

        Object read(Parser json) {
            try {
                if (!optional) {
                    return mapping().readRequired(json);
                }
                return json.token() == Parser.Token.NULL
                        ? Optional.empty()
                        : Optional.of(mapping().read(json));
            } catch (Misfit misfit) {
                throw misfit.inField(name);
            }
        }

        void write(@Nullable Object value, Output json) {
            Object content = value instanceof Optional<?> maybe ? maybe.orElse(null) : value;
            if (content != null || !optional) {
                json.plainField(name);
                json.value(content, mapping());
            }
        }
    }

    private final Shape.OfRecord shape;
    private final Field[] fields;
    private final Map<String, Integer> places = new HashMap<>();

    RecordMapping(Shape.OfRecord shape) {
        this.shape = shape;
        List<Shape.Component> components = shape.components();
        fields = new Field[components.size()];
        for (int place = 0; place < fields.length; place++) {
            fields[place] = new Field(components.get(place));
            places.put(fields[place].name, place);
        }
    }

    @Override
    public Object read(Parser json) {
        require(Parser.Token.OBJECT, json);
        return readFields(json);
    }

    /** Reads the rest of an object. A field that is not known is told of only if nothing else is wrong. */
    Object readFields(Parser json) {
        Object[] values = new Object[fields.length];
        String unknown = null;
        for (String name = json.nextField(); name != null; name = json.nextField()) {
            Integer place = places.get(name);
            if (place != null) {
                values[place] = fields[place].read(json);
            } else {
                unknown = unknown == null ? name : unknown;
                json.skip();
            }
        }
        Object record = create(values, json);
        if (unknown != null) {
            throw Misfit.ofValue(ErrorText::unknownField).inField(unknown);
        }
        return record;
    }

    /** The record that has only this component. */
    Object createWith(String name, Object value, Parser json) {
        Object[] values = new Object[fields.length];
        values[requireNonNull(places.get(name), name)] = value;
        return create(values, json);
    }

    private Object create(Object[] values, Parser json) {
        for (int place = 0; place < fields.length; place++) {
            if (values[place] == null) {
                if (!fields[place].optional) {
                    throw Misfit.missing().inField(fields[place].name);
                }
                values[place] = Optional.empty();
            }
        }
        return json.make(() -> shape.create(values));
    }

    @Override
    public void write(Object record, Output json) {
        json.open('{');
        writeFields(record, json);
        json.close('}');
    }

    void writeFields(Object record, Output json) {
        for (int place = 0; place < fields.length; place++) {
            fields[place].write(shape.get(record, place), json);
        }
    }

    @Override
    public Message expected(Object field) {
        return ErrorText.expectedObject(field);
    }
}
