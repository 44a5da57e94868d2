package brainyard.codegen.messages;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Writes a class for each area of the catalogue, with a method for each message: {@code river.too-heavy} becomes
 * {@code RiverText.tooHeavy}. Parameters are in alphabetical order, so that rewording a message never swaps two.
 */
final class Accessors {
    private static final Pattern WORD_BREAK = Pattern.compile("[.-](.)");

    private Accessors() {}

    /** The source of each class, by its name. */
    static Map<String, String> of(MessageFile original) {
        Map<String, String> methods = new TreeMap<>();
        original.messages()
                .forEach((key, message) -> methods.merge(className(key), method(key, message), String::concat));
        methods.replaceAll((name, body) -> """
                package brainyard.text;

                public final class %1$s {
                    private %1$s() {}
                %2$s}
                """.formatted(name, body));
        return methods;
    }

    private static String className(String key) {
        return Character.toUpperCase(key.charAt(0)) + key.substring(1, key.indexOf('.')) + "Text";
    }

    private static String method(String key, CompiledMessage message) {
        return """

                    /** %s */
                    public static Message %s(%s) {
                        return new Message("%s", java.util.Map.of(%s));
                    }
                """.formatted(
                        message.source.replace("*/", "* /"),
                        WORD_BREAK
                                .matcher(key.substring(key.indexOf('.') + 1))
                                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT)),
                        message.parameters.entrySet().stream()
                                .map(parameter -> parameter.getValue().javaType + " " + parameter.getKey())
                                .collect(joining(", ")),
                        key,
                        message.parameters.keySet().stream()
                                .map(name -> '"' + name + "\", " + name)
                                .collect(joining(", ")));
    }
}
