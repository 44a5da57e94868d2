package brainyard.codegen.shapes;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Answers questions about the types that are being compiled. It knows the product's own types only by name. */
final class Model {
    enum Kind {
        RECORD,
        SEALED,
        NOTATION
    }

    private final Elements elements;
    private final Types types;

    Model(ProcessingEnvironment compiler) {
        elements = compiler.getElementUtils();
        types = compiler.getTypeUtils();
    }

    /** The kind of shape that the type has. It has none if the mapper needs none, as for an enum or a message. */
    Optional<Kind> kind(TypeElement type) {
        if (type.getKind().isClass() && is(type, "brainyard.game.Notation")) {
            return Optional.of(Kind.NOTATION);
        }
        if (is(type, "brainyard.text.Wording") && !is(type, "brainyard.text.Caption")) {
            return Optional.empty();
        }
        if (type.getKind() == ElementKind.RECORD) {
            return Optional.of(Kind.RECORD);
        }
        return isSealedInterface(type) ? Optional.of(Kind.SEALED) : Optional.empty();
    }

    /** The types that the shape of this one names. */
    Stream<TypeElement> parts(TypeElement type, Kind kind) {
        return switch (kind) {
            case RECORD -> components(type).stream().flatMap(component -> named(component.asType()));
            case SEALED -> variants(type).stream();
            case NOTATION -> Stream.empty();
        };
    }

    private Stream<TypeElement> named(TypeMirror type) {
        if (type instanceof DeclaredType declared) {
            return Stream.concat(
                    Stream.of(element(declared)),
                    declared.getTypeArguments().stream().flatMap(this::named));
        }
        if (type instanceof WildcardType wildcard && wildcard.getExtendsBound() != null) {
            return named(wildcard.getExtendsBound());
        }
        return type instanceof ArrayType array ? named(array.getComponentType()) : Stream.empty();
    }

    /** All but those that are {@code NotInJson}. */
    List<? extends RecordComponentElement> components(TypeElement record) {
        return record.getRecordComponents().stream()
                .filter(component -> component.getAnnotationMirrors().stream()
                        .noneMatch(mark -> mark.getAnnotationType().toString().equals("brainyard.game.NotInJson")))
                .toList();
    }

    /** In the order of the source, which the compiler does not always keep. */
    List<TypeElement> variants(TypeElement sealed) {
        return sealed.getPermittedSubclasses().stream()
                .map(this::element)
                .sorted(Comparator.comparingInt(sealed.getEnclosedElements()::indexOf))
                .toList();
    }

    boolean isVariant(TypeElement record) {
        return record.getInterfaces().stream().map(this::element).anyMatch(Model::isSealedInterface);
    }

    /** Whether another class of its package can name it. */
    static boolean isVisible(Element type) {
        return outwards(type).noneMatch(each -> each.getModifiers().contains(Modifier.PRIVATE));
    }

    /** The type, and then each type that it is nested in. */
    static Stream<Element> outwards(Element type) {
        return Stream.iterate(type, each -> each instanceof TypeElement, Element::getEnclosingElement);
    }

    String packageName(TypeElement type) {
        return elements.getPackageOf(type).getQualifiedName().toString();
    }

    /** As {@link Class#getName} gives it. */
    String binaryName(TypeElement type) {
        return elements.getBinaryName(type).toString();
    }

    /** The class that holds a value of this type, as source. */
    String rawName(TypeMirror type) {
        TypeMirror raw = types.erasure(type);
        if (raw instanceof ArrayType array) {
            return rawName(array.getComponentType()) + "[]";
        }
        TypeElement holder =
                raw.getKind().isPrimitive() ? types.boxedClass(types.getPrimitiveType(raw.getKind())) : element(raw);
        return holder.getQualifiedName().toString();
    }

    private static boolean isSealedInterface(TypeElement type) {
        return type.getKind().isInterface() && type.getModifiers().contains(Modifier.SEALED);
    }

    private boolean is(TypeElement type, String supertype) {
        return types.isSubtype(
                types.erasure(type.asType()), elements.getTypeElement(supertype).asType());
    }

    private TypeElement element(TypeMirror type) {
        return (TypeElement) types.asElement(type);
    }
}
