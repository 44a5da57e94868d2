package brainyard.codegen.shapes;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** Writes a shape for each marked type and for those that it names, and an index that offers them as a service. */
@SupportedAnnotationTypes("brainyard.game.InJson")
public final class ShapeProcessor extends AbstractProcessor {
    private static final String SERVICE = "brainyard.json.ShapeIndex";
    private static final String INDEX_PACKAGE = "generated.shapes";

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> marks, RoundEnvironment round) {
        try {
            for (TypeElement mark : marks) {
                SortedMap<String, String> shapes = writeShapes(
                        ElementFilter.typesIn(round.getElementsAnnotatedWith(mark)), round.getRootElements());
                if (!shapes.isEmpty()) {
                    writeIndex(shapes);
                }
            }
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
        return false;
    }

    /** Gives the name of each shape's class by that of its type. A type from outside the sources is its own module's affair. */
    private SortedMap<String, String> writeShapes(Set<TypeElement> marked, Set<? extends Element> sources)
            throws IOException {
        Model model = new Model(processingEnv);
        SortedMap<String, String> shapes = new TreeMap<>();
        Set<TypeElement> seen = new HashSet<>(marked);
        Queue<TypeElement> waiting = new ArrayDeque<>(marked);
        while (!waiting.isEmpty()) {
            TypeElement type = waiting.remove();
            Optional<Model.Kind> kind = model.kind(type);
            if (!Model.isVisible(type)) {
                refuse(type, "A type in JSON cannot be private.");
            } else if (kind.isPresent()) {
                ShapeSource shape = new ShapeSource(model, type);
                write(processingEnv.getFiler().createSourceFile(shape.className(), type), shape.text(kind.get()));
                shapes.put(model.binaryName(type), shape.className());
                model.parts(type, kind.get())
                        .filter(part -> Model.outwards(part).anyMatch(sources::contains))
                        .filter(seen::add)
                        .forEach(waiting::add);
            } else if (marked.contains(type)) {
                refuse(type, "@InJson is for a record, a sealed interface or a notation.");
            }
        }
        return shapes;
    }

    /** Each module and its tests have an index, which is named after its first type so that no two clash. */
    private void writeIndex(SortedMap<String, String> shapes) throws IOException {
        String name = "From_" + shapes.firstKey().replaceAll("[.$]", "_");
        String cases = shapes.entrySet().stream()
                .map(shape -> "            case \"%s\": return new %s();\n".formatted(shape.getKey(), shape.getValue()))
                .collect(joining());
        write(processingEnv.getFiler().createSourceFile(INDEX_PACKAGE + "." + name), """
                package %s;

                public final class %s implements %s {
                    @Override
                    public brainyard.game.Shape find(String className) {
                        switch (className) {
                %s            default: return null;
                        }
                    }
                }
                """.formatted(
                        INDEX_PACKAGE, name, SERVICE, cases));
        write(
                processingEnv
                        .getFiler()
                        .createResource(StandardLocation.CLASS_OUTPUT, "", "META-INF/services/" + SERVICE),
                INDEX_PACKAGE + "." + name + "\n");
    }

    private static void write(FileObject file, String text) throws IOException {
        try (Writer writer = file.openWriter()) {
            writer.write(text);
        }
    }

    private void refuse(TypeElement type, String reason) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, reason, type);
    }
}
