package brainyard.river.upgrade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.json.Json;
import brainyard.river.Puzzle;
import brainyard.river.RiverResult;
import brainyard.support.Quoted;
import brainyard.text.Language;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FirstFormatTest {
    private static final String CROSSINGS = """
  [{'aboard': ['farmer', 'goose'], 'from': 'left', 'valid': true, 'cost': 1},
   {'aboard': ['farmer'], 'from': 'right', 'valid': true, 'cost': 1},
   {'aboard': ['farmer', 'cabbage'], 'from': 'left', 'valid': true, 'cost': 1},
   {'aboard': ['%s'], 'from': 'right', 'valid': false, 'cost': 2, 'reason': 'Edited.', 'attackers': ['fox']}]""";

    private static JsonObject result(String lastLoad) {
        JsonObject result =
                Quoted.json("{'par': 7, 'limit': 15, 'solved': false, 'moves': 5, 'helped': false, 'crossings': %s}"
                        .formatted(CROSSINGS.formatted(lastLoad)));
        result.add("puzzle", JsonParser.parseString(new String(Json.tell(Puzzle.CLASSIC, Language.ENGLISH), UTF_8)));
        return result;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
  farmer            | The goose would eat the cabbage.
  farmer', 'cabbage', 'goose | Someone would get hurt.
  """)
    void aDangerIsFoundFromThePuzzleAndTheCrossings(String lastLoad, String reason) {
        JsonObject today = FirstFormat.upgrade(result(lastLoad));
        RiverResult result = Json.read(today, RiverResult.class, "result");

        assertThat(result.puzzle()).isEqualTo(Puzzle.CLASSIC);
        assertThat(result.crossings()
                        .get(3)
                        .reason(result.puzzle())
                        .orElseThrow()
                        .message())
                .hasToString(reason);
        assertThat(FirstFormat.upgrade(today)).isEqualTo(today);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'puzzle': 3, 'crossings': 'none'}",
                "{'puzzle': null, 'crossings': [null, 1, [], {}]}",
                "{'puzzle': {'cast': []}, 'crossings': [{'valid': 'no'}]}",
                "{'puzzle': {'cast': [{'id': 'a'}], 'boat': {'seats': 1}}, 'crossings': [{'aboard': [null, {}, 2, 'b'], 'valid': true}, {'aboard': 'a'}]}"
            })
    void whatIsMalformedIsLeftForItsReader(String malformed) {
        assertThat(FirstFormat.upgrade(Quoted.json(malformed))).isEqualTo(Quoted.json(malformed));
    }
}
