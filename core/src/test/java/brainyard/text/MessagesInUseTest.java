package brainyard.text;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Nobody should have to translate a message that is never shown. */
class MessagesInUseTest {
    private static final Pattern CALL = Pattern.compile("\\b([A-Z][a-z]*)Text\\s*(?:\\.|::)\\s*(\\w+)");

    /** Puzzles and the campaign's file name these by key, so no code does. */
    private static final Pattern NAMED_BY_DATA = Pattern.compile("(campaign|title)\\..*");

    @Test
    void everyMessageIsUsedByTheProduct() throws IOException {
        Set<String> called = new HashSet<>();
        for (Path source : productSources()) {
            CALL.matcher(Files.readString(source))
                    .results()
                    .forEach(call -> called.add(letters(call.group(1) + call.group(2))));
        }

        assertThat(requireNonNull(MessageFiles.catalogue().get("en")).keySet())
                .filteredOn(NAMED_BY_DATA.asMatchPredicate().negate())
                .filteredOn(key -> !called.contains(letters(key)))
                .isEmpty();
    }

    /** What a key and the name of its method have in common. */
    private static String letters(String name) {
        return name.replaceAll("[.-]", "").toLowerCase(Locale.ROOT);
    }

    private static List<Path> productSources() throws IOException {
        List<Path> sources = new ArrayList<>();
        try (Stream<Path> modules = Files.list(Path.of("."))) {
            for (Path main : modules.map(module -> module.resolve("src/main"))
                    .filter(Files::isDirectory)
                    .toList()) {
                try (Stream<Path> files = Files.walk(main)) {
                    files.filter(file -> file.toString().matches(".*\\.(java|jte)"))
                            .forEach(sources::add);
                }
            }
        }
        return sources;
    }
}
