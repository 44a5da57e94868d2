package brainyard.text;

import brainyard.codegen.messages.MessageCompiler;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Messages as translators write them. */
public final class MessageFiles {
    private static final Path CATALOGUE = Path.of("core/src/main/messages");

    private MessageFiles() {}

    /** The product's messages: by language, and then by key. */
    public static Map<String, Map<String, String>> catalogue() throws IOException {
        Map<String, Map<String, String>> languages = new TreeMap<>();
        try (Stream<Path> files = Files.list(CATALOGUE)) {
            for (Path file : files.toList()) {
                String tag = file.getFileName().toString().replaceFirst("\\..*", "");
                Map<String, String> messages = languages.computeIfAbsent(tag, first -> new TreeMap<>());
                Properties read = new Properties();
                read.load(new StringReader(Files.readString(file)));
                read.stringPropertyNames().forEach(key -> messages.put(key, read.getProperty(key)));
            }
        }
        return languages;
    }

    /** A language with only these messages, compiled in the folder as the build would. */
    public static Language compile(String tag, String properties, Path folder) throws IOException {
        Path messages = Files.createDirectories(folder.resolve("messages"));
        Files.writeString(messages.resolve("en.properties"), properties);
        Files.writeString(messages.resolve(tag + ".properties"), properties);
        MessageCompiler.main(new String[] {messages.toString(), folder.toString(), folder.toString()});
        return new Language(tag, Files.readString(folder.resolve("languages/" + tag + ".json")));
    }
}
