package brainyard.codegen.shapes;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/**
 * Writes the class that describes one type. It is in the type's own package, where it can reach what is not public, and
 * it has no lambda, since each would slow the start of the program.
 */
final class ShapeSource {
    private final Model model;
    private final TypeElement type;

    ShapeSource(Model model, TypeElement type) {
        this.model = model;
        this.type = type;
    }

    /** {@code brainyard.river.Puzzle.Boat} is described by {@code brainyard.river.Puzzle_Boat_Shape}. */
    String className() {
        return model.binaryName(type).replace('$', '_') + "_Shape";
    }

    String text(Model.Kind kind) {
        String packageName = model.packageName(type);
        return """
                package %s;

                import brainyard.game.Shape;

                @SuppressWarnings({"rawtypes", "unchecked"})
                public final class %s implements %s""".formatted(
                        packageName,
                        className().substring(packageName.length() + 1),
                        switch (kind) {
                            case RECORD -> ofRecord();
                            case SEALED -> ofSealed();
                            case NOTATION -> ofNotation();
                        });
    }

    private String ofRecord() {
        List<? extends RecordComponentElement> components = model.components(type);
        return """
                Shape.OfRecord {
                    @Override
                    public java.util.Optional<String> variant() {
                        return java.util.Optional.%s;
                    }

                    @Override
                    public java.util.List<Shape.Component> components() {
                        return java.util.List.of(%s);
                    }

                    @Override
                    public Object get(Object record, int component) {
                        switch (component) {%s
                            default: throw new IndexOutOfBoundsException();
                        }
                    }

                    @Override
                    public Object create(Object[] components) {
                        %s;
                    }
                }
                """.formatted(
                model.isVariant(type)
                        ? "of(\"%s\")".formatted(type.getSimpleName().toString().toLowerCase(Locale.ROOT))
                        : "empty()",
                each(
                        components,
                        ",",
                        (component, index) -> "new Shape.Component(\"%s\", %s)"
                                .formatted(component.getSimpleName(), declared(component.asType()))),
                each(
                        components,
                        "",
                        (component, index) -> "case %d: return ((%s) record).%s();"
                                .formatted(index, type.getQualifiedName(), component.getSimpleName())),
                creation(components));
    }

    private String creation(List<? extends RecordComponentElement> components) {
        if (components.size() < type.getRecordComponents().size()) {
            return "throw new AssertionError(\"Part of %s is not in JSON.\")".formatted(type.getSimpleName());
        }
        return "return new %s(%s)"
                .formatted(
                        type.getQualifiedName(),
                        each(
                                components,
                                ",",
                                (component, index) ->
                                        "(%s) components[%d]".formatted(model.rawName(component.asType()), index)));
    }

    private String declared(TypeMirror declared) {
        if (declared instanceof WildcardType wildcard && wildcard.getExtendsBound() != null) {
            return declared(wildcard.getExtendsBound());
        }
        if (declared.getKind() == TypeKind.TYPEVAR || declared.getKind() == TypeKind.WILDCARD) {
            return "Shape.Type.of(Object.class)";
        }
        List<? extends TypeMirror> arguments =
                declared instanceof DeclaredType generic ? generic.getTypeArguments() : List.of();
        return "Shape.Type.of(%s.class%s)"
                .formatted(
                        model.rawName(declared),
                        arguments.stream()
                                .map(argument -> ", " + declared(argument))
                                .collect(joining()));
    }

    private String ofSealed() {
        return """
                Shape.OfSealed {
                    @Override
                    public java.util.List<Class<?>> variants() {
                        return java.util.List.of(%s);
                    }
                }
                """.formatted(
                        each(model.variants(type), ",", (variant, index) -> variant.getQualifiedName() + ".class"));
    }

    private String ofNotation() {
        return """
                Shape.OfNotation {
                    @Override
                    public Object parse(String text) {
                        return %s.parse(text);
                    }
                }
                """.formatted(type.getQualifiedName());
    }

    /** A line of source for each item. */
    private static <T> String each(List<T> items, String separator, BiFunction<T, Integer, String> line) {
        return IntStream.range(0, items.size())
                .mapToObj(index -> "\n            " + line.apply(items.get(index), index))
                .collect(joining(separator));
    }
}
