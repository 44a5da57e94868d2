package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.support.Puzzles;
import brainyard.support.Visitor;
import brainyard.text.Words;
import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyboardTest extends BrowserTest {
    private static final int MOST_TABS = 20;

    private void tabToAndPress(Locator control) {
        control.waitFor();
        for (int tabs = 0; tabs < MOST_TABS && !isFocused(control); tabs++) {
            page.keyboard().press("Tab");
        }
        assertThat(control).isFocused();
        // Two presses of one key in quick succession count as one.
        page.keyboard().press("Shift");
        page.keyboard().press("Enter");
    }

    private static boolean isFocused(Locator control) {
        return (boolean) control.evaluate("element => element === document.activeElement");
    }

    private void assertFocusIsInSight() {
        assertThat(page.locator(":focus-visible")).isInViewport();
    }

    private void assertAnnounced(String words) {
        assertThat(page.getByRole(AriaRole.STATUS)).containsText(words);
    }

    @Test
    void aWholeDuelByKeyboardAlone() {
        arrive(Visitor.Screen.LAPTOP, ReducedMotion.NO_PREFERENCE).page().navigate("/");
        tabToAndPress(visitor.role(AriaRole.LINK, "Play River Crossing"));
        tabToAndPress(visitor.button("Start"));

        tabToAndPress(visitor.button("I’m ready"));
        int moves = 0;
        for (List<String> load : Puzzles.CLASSIC_SOLUTION) {
            assertCounter(moves++);
            assertFocusIsInSight();
            load.stream().skip(1).forEach(id -> tabToAndPress(visitor.button(Words.capitalised(id))));
            tabToAndPress(visitor.button("Cross the river"));
        }
        assertAnnounced("Player 1 crossed in 7 moves");

        assertThat(visitor.button("I’m ready")).isFocused();
        page.keyboard().press("Space");
        assertCounter(0);
        page.keyboard().type("2c");
        assertThat(visitor.button("Try again")).isFocused();
        page.keyboard().press("3");
        assertAnnounced("In the boat: Farmer, Goose.");
        assertThat(visitor.button("Cross the river")).isFocused();
        page.keyboard().press("C");
        assertAnnounced(
                "The farmer and the goose crossed to the right bank. 3 of 15 moves. Left bank: the fox and the cabbage.");
        assertThat(visitor.button("Goose, right bank")).isVisible();
        moves = 3;
        for (String keys : List.of("1c", "2c", "3c", "4c", "1c", "3c")) {
            assertCounter(moves++);
            page.keyboard().type(keys);
        }
        assertAnnounced("Player 1 wins!");
        assertFocusIsInSight();
    }

    @Test
    void aWholeGameOfGuessWhatByTyping() {
        arrive(Visitor.Screen.LAPTOP, ReducedMotion.NO_PREFERENCE).page().navigate("/");
        tabToAndPress(visitor.role(AriaRole.LINK, "Play Guess What"));
        tabToAndPress(visitor.button("Start"));
        tabToAndPress(visitor.button("Turn the cards up"));
        visitor.sees("Remember who sits where");
        JsonNode piles = visitor.view().at("/state/piles");
        tabToAndPress(visitor.button("Ready"));
        for (int deal = 0; deal < 13; deal++) {
            assertThat(visitor.button("Deal a card")).isFocused();
            page.keyboard().press("Space");
            assertAnnounced("Pile A, position");
            assertFocusIsInSight();
            Card card = asked(piles);
            page.keyboard()
                    .type(deal % 2 == 0 ? card.toString() : card.toString().toLowerCase(Locale.ROOT));
            assertAnnounced("Right. It is the " + card.spoken());
        }
        assertAnnounced("Player 1 scored +13");
    }

    @ParameterizedTest
    @CsvSource({"10s, 10S", "th, 10H", "1d, AD", "11d, JD", "12h, QH", "kqc, QC"})
    void typingNamesTheCard(String typed, String card) {
        arrive();
        joinQuiz("{}", "Ana");
        page.keyboard().type(typed);
        visitor.sees("Deal a card");
        assertThat(visitor.view().at("/state/last/guess").asText()).isEqualTo(card);
    }

    @Test
    void theKeysAreShownOnRequestAndDoNothingMeanwhile() {
        arrive();
        joinDuelAfter(0);
        page.keyboard().press("?");
        visitor.sees("Goose in or out");
        page.keyboard().press("3");
        page.keyboard().press("Escape");
        assertThat(visitor.button("Goose")).hasAttribute("aria-pressed", "false");
        assertFocusIsInSight();
    }
}
