package brainyard.codegen.messages;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Takes the folder of the catalogue, the folder for Java sources, and the root of the class path. */
public final class MessageCompiler {
    private static final String ORIGINAL = "en";
    private static final String EXTENSION = ".properties";

    private MessageCompiler() {}

    public static void main(String[] folders) throws IOException {
        Map<String, MessageFile> files = read(Path.of(folders[0]));
        MessageFile original = requireNonNull(files.get(ORIGINAL));
        Map<String, JsonObject> languages = new TreeMap<>(Map.of(PseudoLanguage.TAG, PseudoLanguage.of(original)));
        files.forEach((tag, file) -> {
            file.requireTranslationOf(original);
            languages.put(tag, file.toJson());
        });
        for (Map.Entry<String, String> source : Accessors.of(original).entrySet()) {
            write(Path.of(folders[1], "brainyard/text", source.getKey() + ".java"), source.getValue());
        }
        for (Map.Entry<String, JsonObject> language : languages.entrySet()) {
            write(
                    Path.of(folders[2], "languages", language.getKey() + ".json"),
                    language.getValue().toString());
        }
        write(Path.of(folders[2], "languages/tags.txt"), String.join(" ", languages.keySet()));
    }

    private static Map<String, MessageFile> read(Path folder) throws IOException {
        Map<String, MessageFile> files = new TreeMap<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder, "*" + EXTENSION)) {
            for (Path path : paths) {
                String tag = path.getFileName().toString().replace(EXTENSION, "");
                files.put(tag, MessageFile.read(tag, Files.readString(path)));
            }
        }
        return files;
    }

    /** A file that has not changed is left alone, so that nothing is compiled again for its sake. */
    private static void write(Path path, String text) throws IOException {
        if (!Files.exists(path) || !Files.readString(path).equals(text)) {
            Files.createDirectories(requireNonNull(path.getParent()));
            Files.writeString(path, text);
        }
    }
}
