package brainyard.river;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brainyard.game.Refusal;
import brainyard.json.Json;
import brainyard.support.Quoted;
import com.google.gson.JsonParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A result can come from a file, so it must refuse to be one that no attempt could have had. */
class RiverResultTest {
    private static final String SOUND = """
            {'puzzle': {'title': 'Two', 'cast': [{'id': 'a', 'name': 'Al', 'rows': true, 'weight': 5, 'cost': 3}, {'id': 'b'}],
                        'boat': {'seats': 2, 'maxWeight': 6}, 'rules': [{'type': 'outnumbers', 'who': ['a'], 'whom': ['b']}]},
             'source': 'daily/2027-03-14', 'par': 3, 'limit': 7, 'solved': true, 'moves': 3, 'helped': false,
             'crossings': [{'aboard': ['a', 'b'], 'from': 'left', 'valid': true, 'cost': 3}]}""";

    private static RiverResult read(String json) {
        return Json.read(Quoted.json(json), RiverResult.class, "result");
    }

    @Test
    void readsAsItIsWritten() {
        assertThat(JsonParser.parseString(Json.write(read(SOUND)))).isEqualTo(Quoted.json(SOUND));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'limit': 7      | 'limit': 1000     | limit must be from 1 to 999
            'par': 3        | 'par': 8          | Par must be from 1 to 7
            'moves': 3      | 'moves': 2        | moves must be from 3 to 7
            'moves': 3      | 'moves': 4        | do not add up
            ['a', 'b']      | ['a', 'c']        | names someone who is not in the cast
            'valid': true   | 'valid': false    | An invalid crossing has a reason
            daily/          | weekly/           | A source is
            'seats': 2      | 'seats': 7        | seats must be from 1 to 6
            'maxWeight': 6  | 'maxWeight': 0    | maxWeight must be from 1
            'weight': 5     | 'weight': 1001    | weight must be from 1 to 1000
            'cost': 3},     | 'cost': 21},      | cost must be from 1 to 20
            'Al'            | ' '               | name cannot be empty
            {'id': 'b'}     | {'id': ''}        | id cannot be empty
            {'id': 'b'}     | {'id': 'a'}       | twice
            'whom': ['b']   | 'whom': ['c']     | rules[0] names
            'Two'           | {'key': 'nope'}   | key of a built-in title
            'Two'           | {'key': 'look-after'} | key of a built-in title
            'Two'           | {'key': 'moving-day', 'figure': 'fox'} | key of a built-in title
            'Two'           | {}                | key of a built-in title
            'Al'            | {'number': 2}     | A name must be
            'Al'            | {'figure': 'fox', 'number': 0} | must be from 1 to 999
            """)
    void whatCannotHaveHappenedIsRefusedWithTheCause(String sound, String damaged, String cause) {
        assertThatThrownBy(() -> read(SOUND.replace(sound, damaged)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
  'rule': 0, 'attackers': ['a'], 'victims': ['b'], 'place': 'unknown' | An invalid crossing has a reason
  'rule': 0, 'attackers': ['a'], 'place': 'boat'                     | An invalid crossing has a reason
  'rule': 1, 'attackers': ['a'], 'victims': ['b'], 'place': 'boat'   | do not fit the puzzle
  'rule': -1, 'attackers': ['a'], 'victims': ['b'], 'place': 'boat'  | do not fit the puzzle
  'rule': 0, 'attackers': [], 'victims': ['b'], 'place': 'boat'      | do not fit the puzzle
  'rule': 0, 'attackers': ['a'], 'victims': ['c'], 'place': 'boat'   | do not fit the puzzle
  """)
    void aDangerThatCouldNotBeWordedIsRefused(String danger, String cause) {
        assertThatThrownBy(() -> read(SOUND.replace("'valid': true", "'valid': false, " + danger)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }
}
