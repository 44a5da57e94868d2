package brainyard.guess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brainyard.cards.Card;
import brainyard.cards.CardOrRank;
import brainyard.cards.Rank;
import brainyard.cards.Suit;
import brainyard.game.Refusal;
import brainyard.json.Json;
import brainyard.support.Quoted;
import com.google.gson.JsonParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A result can come from a file, so it must refuse to be one that no game could have had. */
class GuessResultTest {
    private static final String SOUND = """
            {'difficulty': {'settings': {'piles': 1, 'positions': 4, 'cut': 'fair', 'studySeconds': 30},
                            'rankOnly': false, 'deals': 3},
             'training': false, 'studyMillis': 9000, 'tries': ['A1 4C 4 900', 'A4 10S 10H 2310'], 'complete': true,
             'piles': ['4C 2H 7D 10S'], 'unanswered': 1}""";

    private static GuessResult read(String json) {
        return Json.read(Quoted.json(json), GuessResult.class, "result");
    }

    @Test
    void readsAsItIsWritten() {
        GuessResult result = read(SOUND);
        assertThat(result.tries().get(1))
                .isEqualTo(new Try(0, 4, new Card(Rank.TEN, Suit.SPADES), CardOrRank.parse("10H"), 2310));
        assertThat(JsonParser.parseString(Json.write(result))).isEqualTo(Quoted.json(SOUND));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'piles': 1        | 'piles': 4                | number of piles must be from 1 to 3
            'positions': 4    | 'positions': 3            | number of positions must be from 4 to 13
            30                | 0                         | seconds must be from 1 to
            'deals': 3        | 'deals': 5                | number of deals must be from 1 to 4
            9000              | -1                        | cannot be negative
            'unanswered': 1   | 'unanswered': 3           | unanswered tries must be from 1 to 2
            'A1 4C 4 900',    | ``                        | number of tries must be from 2 to 2
            '4C 2H 7D 10S'    | '4C 2H 7D 10S', '4C'      | A pile is missing
            7D 10S'           | 7D'                       | wrong number of cards
            A1 4C             | B1 4C                     | pile must be from 1 to 1
            A1 4C             | A5 4C                     | position must be from 1 to 4
            A1 4C             | A2 4C                     | not the one in the pile
            A1 4C             | A1 4X                     | followed by a suit
            A1 4C             | A1 1C                     | rank
            A1 4C             | A 4C                      | A try is a place
            4 900             | 4 -900                    | A try is a place
            4 900             | 900                       | A try is a place
            """)
    void whatCannotHaveHappenedIsRefusedWithTheCause(String sound, String damaged, String cause) {
        assertThatThrownBy(() -> read(SOUND.replace(sound, damaged)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }
}
