package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brainyard.guess.Place;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessScreensTest extends ScreensTest {
    @ParameterizedTest
    @CsvSource({"1, 1", "3, 2", "2, 6"})
    void guessWhat(int pileCount, int players) {
        String[] names =
                Stream.of(LONG_NAME, "Ben", "", "", "", "").limit(players).toArray(String[]::new);
        String options = "{'piles': " + pileCount + "}";
        visitor.sitDown("guess", options, names);
        check("Shuffled");
        visitor.press("Turn the cards up");
        check("Remember who sits where");
        JsonNode piles = visitor.view().at("/state/piles");
        visitor.press("Ready");
        check("stay face down");
        visitor.tap("Deal a card");
        for (int pile = 0; pile < pileCount; pile++) {
            check("Pile " + Place.letter(pile) + ", position");
            answer(pile % 2 == 0 ? otherThan(asked(piles)) : asked(piles));
        }
        check("It is the");
        checkDialog("Leave", "Take a break");

        String finished = visitor.bot().open("guess", options, names);
        visitor.bot().memorise(finished, 7);
        page.navigate("/t/" + finished);
        check("Pile A");
    }

    @Test
    void coaching() {
        page.navigate("/farm-walk");
        assertThat(visitor.field("Show the places")).isChecked();
        check("method of loci");
        visitor.tap("Train now");
        check("Level 1");
        visitor.sitDown("guess", "{'piles': 3, 'studySeconds': 600, 'rankOnly': [0]}", "Ana");
        visitor.press("Turn the cards up");
        check("Next pile");
        visitor.press("Ready");
        visitor.tap("Deal a card");
        check("Pile A, position");
    }
}
