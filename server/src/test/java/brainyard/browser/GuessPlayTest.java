package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.Place;
import brainyard.support.Visitor;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessPlayTest extends BrowserTest {
    /** What a player can read off the pile in sight. */
    private List<Card> readPile() {
        return page.locator(".pile:visible .card").all().stream()
                .map(card -> card.getAttribute("aria-label"))
                .map(name -> Card.DECK.stream()
                        .filter(card -> card.spoken().toString().equals(name))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"1280, 800", "390, 844"})
    void aWholeGameByClicking(int width, int height) {
        arrive(new Visitor.Screen(width, height), ReducedMotion.REDUCE);
        page.navigate("/");
        visitor.role(AriaRole.LINK, "Play Guess What").click();
        visitor.role(AriaRole.RADIO, "2$").check();
        visitor.role(AriaRole.RADIO, "2 piles").check();
        page.getByLabel("Name of player 2").fill("Ben");
        visitor.press("Start");

        visitor.press("Turn the cards up");
        visitor.sees("Remember who sits where");
        List<Card> pileA = readPile();
        visitor.press("Pile B");
        List<List<Card>> piles = List.of(pileA, readPile());
        visitor.press("Ready");
        visitor.sees("The cards stay face down");
        assertThat(page.locator("#table .card.front")).hasCount(0);

        for (int deal = 0; deal < 12; deal++) {
            boolean bensTurn = deal % 2 == 1;
            visitor.tap("Deal a card");
            for (int pile = 0; pile < 2; pile++) {
                visitor.sees("Pile " + Place.letter(pile) + ", position");
                Card card = piles.get(pile)
                        .get(Integer.parseInt(page.locator(".pile .lit > b").textContent()) - 1);
                answer(bensTurn || pile == 0 ? card : otherThan(card));
                assertThat(page.locator("#verdict").getByLabel(card.spoken().toString()))
                        .isVisible();
            }
            visitor.sees(bensTurn ? "Right! +1" : "Wrong. −1");
            assertThat(page.locator("#tries")).hasText(12 - 2 * ((deal + 1) / 2) + " tries left");
        }

        visitor.sees("Ben wins!");
        assertThat(page.locator(".standings em")).hasText(new String[] {"+12", "0"});
        assertThat(page.locator(".revealed .card")).hasCount(26);
        assertThat(page.locator(".said.wrong")).hasCount(6);
        visitor.press("Rematch");
        visitor.sees("Turn the cards up");
        assertThat(visitor.view().at("/state/piles")).hasSize(2);
    }

    @Test
    void theRankCanChangeUntilTheSuitIsTapped() {
        arrive();
        Card card = asked(joinQuiz("{}", "Ana"));
        visitor.button("Hearts").click();
        visitor.sees("Pick the rank first");
        visitor.button(otherThan(card).rank().index() + "$").click();
        answer(card);
        visitor.sees("Right! +1");
    }

    @Test
    void aCardTypedWhileAnAnswerIsOnItsWayGoesToTheQuestionThatWasInSightAndNoOther() {
        arrive();
        joinQuiz("{'piles': 3}", "Ana");
        Route first = typeAndHold("qh");
        visitor.sees("Pile B, position");
        page.keyboard().type("10c5d");
        first.resume();
        assertThat(page.locator("#tries")).hasText("37 tries left");
        assertThat(visitor.view().at("/state/last/guess").asText()).isEqualTo("10C");
        assertThat(page.locator(".key[aria-pressed=true]")).hasCount(0);

        Route last = typeAndHold("2s");
        page.keyboard().type("3h");
        last.resume();
        visitor.tap("Deal a card");
        visitor.sees("Pile A, position");
        assertThat(visitor.view().at("/state/tries/0").asInt()).isEqualTo(3);
    }

    @Test
    void aCardTypedAheadIsDroppedIfTheAnswerBeforeItIsLost() {
        arrive();
        joinQuiz("{'piles': 2}", "Ana");
        Route lost = typeAndHold("qh");
        page.keyboard().type("3c");
        lost.abort();
        visitor.sees("Pile A, position");
        visitor.tap("Retry");
        assertThat(page.locator("#tries")).hasText("25 tries left");
        assertThat(visitor.view().at("/state/last/guess").asText()).isEqualTo("QH");
    }

    /** Types a card, and returns its request, which has not reached the server. */
    private Route typeAndHold(String card) {
        List<Route> held = holdTheNextMove();
        page.keyboard().type(card);
        page.waitForCondition(() -> !held.isEmpty());
        return held.get(0);
    }

    @Test
    void aLonePlayerIsShownTheirScoreAgainstTheirOwnBest() {
        arrive();
        assertEnding("Ana", "{}", 10, "Ana scored +7", "first score");
        assertEnding("Ana", "{}", 6, "Ana scored −1", "Your best is +7");
        assertEnding("Ana", "{}", 10, "Ana scored +7", "equals your best");
        assertEnding("Ben", "{}", 13, "Ben scored +13", "first score");
        assertEnding("Ana", "{'piles': 2}", 26, "Ana scored +26", "first score");
        assertEnding("ana", "{}", 12, "Ana scored +11", "A new best! Your old best was +7");
    }

    private void assertEnding(String name, String options, int right, String headline, String remark) {
        String code = visitor.bot().open("guess", options, name);
        visitor.bot().memorise(code, right);
        page.navigate("/t/" + code);
        assertThat(page.locator("h1")).hasText(headline);
        assertThat(page.locator(".ending-words p")).containsText(remark);
    }
}
