package brainyard.json;

import brainyard.game.Notation;
import brainyard.game.Shape;
import brainyard.text.Wording;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.lang.reflect.Array;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the mapping of each type, when it is first needed. */
final class Mappings {
    static final Mapping ANY = new OpenMapping(Object.class);

    private static final List<ShapeIndex> INDEXES = indexes();
    private static final Map<Class<?>, Mapping> KNOWN = new ConcurrentHashMap<>(Map.of(
            String.class, Scalar.TEXT,
            Integer.class, Scalar.INT,
            Long.class, Scalar.LONG,
            Double.class, Scalar.DOUBLE,
            Boolean.class, Scalar.BOOLEAN,
            Instant.class, Scalar.INSTANT,
            LocalDate.class, Scalar.DATE,
            JsonObject.class, TreeMapping.OBJECT,
            Optional.class, ANY,
            Object.class, ANY));

    private Mappings() {}

    private static List<ShapeIndex> indexes() {
        List<ShapeIndex> indexes = new ArrayList<>();
        for (ShapeIndex index : ServiceLoader.load(ShapeIndex.class)) {
            indexes.add(index);
        }
        return indexes;
    }

    static Mapping of(Shape.Type type) {
        List<Shape.Type> arguments = type.arguments();
        if (type.raw() == List.class) {
            return new ListMapping(of(arguments.get(0)), items -> items);
        }
        if (type.raw() == Set.class) {
            return new ListMapping(of(arguments.get(0)), LinkedHashSet::new);
        }
        if (type.raw() == Map.class) {
            return new MapMapping(arguments.get(0).raw() == Integer.class, of(arguments.get(1)));
        }
        return of(type.raw());
    }

    static Mapping of(Class<?> type) {
        Mapping mapping = KNOWN.get(type);
        if (mapping == null) {
            mapping = create(type);
            KNOWN.put(type, mapping);
        }
        return mapping;
    }

    /** A notation or a constant that can also be put into words is written as the fact that it is. */
    private static Mapping create(Class<?> type) {
        if (type.isArray()) {
            Class<?> item = type.getComponentType();
            return new ListMapping(of(item), items -> items.toArray((Object[]) Array.newInstance(item, items.size())));
        }
        if (JsonElement.class.isAssignableFrom(type)) {
            return TreeMapping.ELEMENT;
        }
        if (Collection.class.isAssignableFrom(type)) {
            return new ListMapping(ANY, items -> items);
        }
        if (Map.class.isAssignableFrom(type)) {
            return new MapMapping(false, ANY);
        }
        Shape shape = shape(type);
        if (shape instanceof Shape.OfNotation notation) {
            return new NotationMapping(notation);
        }
        if (shape instanceof Shape.OfSealed sealed) {
            return new VariantMapping(sealed.variants());
        }
        if (type.isInterface()) {
            return new OpenMapping(type);
        }
        if (Notation.class.isAssignableFrom(type)) {
            throw noShape(type);
        }
        if (type.isEnum()) {
            return new EnumMapping(type);
        }
        if (Wording.class.isAssignableFrom(type)) {
            return new WordingMapping(type);
        }
        if (shape instanceof Shape.OfRecord record) {
            return record.variant().isPresent() ? new VariantMapping(List.of(type)) : new RecordMapping(record);
        }
        throw noShape(type);
    }

    static Shape.OfRecord recordShape(Class<?> type) {
        if (shape(type) instanceof Shape.OfRecord record) {
            return record;
        }
        throw noShape(type);
    }

    private static @Nullable Shape shape(Class<?> type) {
        for (ShapeIndex index : INDEXES) {
            Shape shape = index.find(type.getName());
            if (shape != null) {
                return shape;
            }
        }
        return null;
    }

    static IllegalArgumentException noShape(Class<?> type) {
        return new IllegalArgumentException(type.getName() + " has no form in JSON. Is it marked @InJson?");
    }
}
