package brainyard.json;

import brainyard.game.NotInJson;
import brainyard.game.Notation;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Answers Jackson from the shape of a type, where it would otherwise look for annotations. */
final class Conventions extends JacksonAnnotationIntrospector {
    private static final JsonTypeInfo.Value NAMED_BY_TYPE = JsonTypeInfo.Value.construct(
            JsonTypeInfo.Id.NAME, JsonTypeInfo.As.PROPERTY, "type", null, false, true, null);

    @Override
    public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(MapperConfig<?> config, Annotated annotated) {
        boolean variant = annotated instanceof AnnotatedClass
                && (annotated.getRawType().isSealed()
                        || Arrays.stream(annotated.getRawType().getInterfaces()).anyMatch(Class::isSealed));
        return variant && annotated.getRawType().getPackageName().startsWith("brainyard") ? NAMED_BY_TYPE : null;
    }

    @Override
    public @Nullable List<NamedType> findSubtypes(Annotated annotated) {
        if (!(annotated instanceof AnnotatedClass) || !annotated.getRawType().isSealed()) {
            return null;
        }
        return Arrays.stream(annotated.getRawType().getPermittedSubclasses())
                .map(variant -> new NamedType(variant, typeName(variant)))
                .toList();
    }

    @Override
    public String findTypeName(AnnotatedClass variant) {
        return typeName(variant.getRawType());
    }

    @Override
    public JsonCreator.@Nullable Mode findCreatorAnnotation(MapperConfig<?> config, Annotated annotated) {
        if (annotated instanceof AnnotatedMember member
                && Notation.class.isAssignableFrom(member.getDeclaringClass())) {
            return member.getName().equals("parse") ? JsonCreator.Mode.DELEGATING : JsonCreator.Mode.DISABLED;
        }
        return null;
    }

    static String typeName(Class<?> variant) {
        return variant.getSimpleName().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean hasIgnoreMarker(AnnotatedMember member) {
        return member.hasAnnotation(NotInJson.class);
    }
}
