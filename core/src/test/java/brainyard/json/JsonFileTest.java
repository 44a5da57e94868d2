package brainyard.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brainyard.game.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonFileTest {
    private static final String TWO_MEGABYTES = "x".repeat(2 << 20);

    /** The items of the list called "kept". Every other field is skipped. */
    private static List<String> kept(String json) throws IOException {
        List<String> items = new ArrayList<>();
        try (JsonFile file =
                new JsonFile(new ByteArrayInputStream(json.replace('\'', '"').getBytes(UTF_8)))) {
            file.eachField(field -> {
                if (field.equals("kept")) {
                    file.eachItem(field, path -> items.add(file.read(String.class, path, 1)));
                } else {
                    file.skip();
                }
            });
        }
        return items;
    }

    @Test
    void textIsWholeWhereverTheBufferEnds() throws IOException {
        List<String> items = IntStream.range(0, 20_000)
                .mapToObj(n -> n % 2 == 0 ? "plain" + n : "🦊é\n" + n)
                .toList();
        assertThat(kept(Json.write(Map.of("kept", items)))).isEqualTo(items);
    }

    @Test
    void onlyWhatIsKeptIsLimitedInSize() throws IOException {
        assertThat(kept("{'kept': ['a'], 'other': ['" + TWO_MEGABYTES + "']}")).containsExactly("a");
        assertThatThrownBy(() -> kept("{'kept': ['a', '" + TWO_MEGABYTES + "']}"))
                .hasMessage("kept[1]: One part of the file can take at most 1 MB.");
    }

    @Test
    void theNamesInWhatIsSkippedAreLimitedInNumberAndLength() {
        String fields =
                IntStream.rangeClosed(0, 1000).mapToObj(n -> "'" + n + "': 0").collect(joining(","));
        assertThatThrownBy(() -> kept("{'other': {" + fields + "}}"))
                .hasMessage("An object can have at most 1000 fields.");
        assertThatThrownBy(() -> kept("{'" + TWO_MEGABYTES + "': 0}")).hasMessageContaining("not valid JSON");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                   | What was given is empty. It must be one JSON object.
            []                   | What was given must be one JSON object.
            {} {}                | What was given must be one JSON object.
            {'kept': {}}         | kept must be a list.
            {'kept': [null]}     | kept[0] is missing or null.
            {'other': [1 2]}     | That is not valid JSON at line 1, column 14.
            """)
    void aFaultIsToldWithItsPlace(String json, String sentence) {
        assertThatThrownBy(() -> kept(json)).isInstanceOf(Refusal.class).hasMessage(sentence);
    }
}
