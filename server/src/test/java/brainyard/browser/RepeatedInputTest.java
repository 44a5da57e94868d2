package brainyard.browser;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Bot;
import brainyard.support.Visitor;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepeatedInputTest extends BrowserTest {
    /** The second click comes 150 ms after the first, and after the reply to it. Returns how many moves were sent. */
    private int doubleClick(String button, String reply) {
        AtomicInteger sent = new AtomicInteger();
        page.onRequest(request -> sent.addAndGet(request.url().endsWith("/moves") ? 1 : 0));
        BoundingBox box = visitor.button(button).boundingBox();
        Instant first = Instant.now();
        visitor.clickAt(box.x + box.width / 2, box.y + box.height / 2, first);
        visitor.sees(reply);
        visitor.clickAt(box.x + box.width / 2, box.y + box.height / 2, first.plusMillis(150));
        // A request of our own, behind any that the second click started.
        page.evaluate("() => fetch('/health').then(() => {})");
        return sent.get();
    }

    @Test
    void aDoubleClickDoesNotRowTheFarmerBack() {
        arrive();
        joinDuelAfter(0);
        visitor.tap("Goose");
        assertThat(doubleClick("Cross the river", "1 of 15")).isEqualTo(1);
    }

    @Test
    void aDoubleClickOnAMistakeCostsTwoAndLeavesTheAlertUp() {
        arrive(Visitor.Screen.PHONE, ReducedMotion.REDUCE);
        joinDuelAfter(0);
        assertThat(doubleClick("Cross the river", "2 of 15")).isEqualTo(1);
        visitor.sees("would eat");
    }

    @Test
    void aDoubleClickDoesNotEndTheStudyThatItBegan() {
        arrive().sitDown("guess", "{}", "Ana");
        assertThat(doubleClick("Turn the cards up", "Remember who sits where")).isEqualTo(1);
    }

    @Test
    void aDoubleTapOnASuitAnswersOnePile() {
        arrive();
        joinQuiz("{'piles': 2}", "Ana");
        visitor.button("Q$").click();
        assertThat(doubleClick("Hearts", "Pile B, position")).isEqualTo(1);
    }

    @Test
    void aBurstOfTapsIsOneMove() {
        arrive();
        joinDuelAfter(1);
        BoundingBox box = visitor.button("Cross the river").boundingBox();
        Instant first = Instant.now();
        for (int tap = 0; tap < 5; tap++) {
            visitor.clickAt(box.x + 40, box.y + 20, first.plusMillis(200L * tap));
            assertCounter(2);
        }
        assertThat(page.locator(".actor[aria-pressed=true]").count()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Enter", "Leave or give up", "Fox"})
    void inputDuringTheLastCrossingSkipsItAndNeverLandsOnTheNextPlayersTurn(String input) {
        arrive(Visitor.Screen.LAPTOP, ReducedMotion.NO_PREFERENCE);
        joinDuelAfter(6);
        page.keyboard().type("3c");
        assertCounter(7);
        if (input.equals("Enter")) {
            page.keyboard().press(input);
        } else {
            visitor.tap(input);
        }
        visitor.sees("look away");
        assertThat(page.locator("dialog[open]").count()).isZero();
        assertThat(visitor.view().at("/seats/1/n").asInt()).isZero();
    }

    @Test
    void givingUpWhileAMoveIsOnItsWayIsTakenAfterIt() {
        arrive();
        joinDuelAfter(1);
        List<Route> held = holdTheNextMove();
        visitor.press("Cross the river");
        visitor.sees("Saving your move");
        visitor.tap("Leave");
        visitor.tap("Give up: Ana");
        held.get(0).resume();
        visitor.sees("Ana lost");
        assertThat(visitor.view().at("/state/attempts/0/moves").asInt()).isEqualTo(2);
    }

    @Test
    void pressingStartAgainOnASlowNetworkStartsOneGame() {
        arrive().page().navigate("/play/river");
        Object sent = page.evaluate("""
                () => {
                  let sent = 0;
                  addEventListener('submit', (event) => { sent += event.defaultPrevented ? 0 : 1; event.preventDefault(); });
                  for (let press = 0; press < 3; press++) document.querySelector('.setup > form').requestSubmit();
                  return sent;
                }""");
        assertThat(sent).isEqualTo(1);
    }

    @Test
    void aHeldKeyActsOnce() {
        arrive();
        joinDuelAfter(1);
        page.keyboard().down("c");
        assertCounter(2);
        page.keyboard().down("c");
        assertThat(page.locator(".actor[aria-pressed=true]").count()).isZero();
    }

    @Test
    void tapsGivenWhileTheNetworkIsSlowShowAtOnceAndAreTakenAfterTheReply() {
        arrive();
        joinDuelAfter(1);
        List<Route> held = holdTheNextMove();
        visitor.press("Cross the river");
        visitor.press("Cross the river");
        visitor.tap("Fox");
        visitor.sees("Woof!");
        visitor.press("Cross the river");
        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).resume();
        assertCounter(3);
        assertThat(visitor.view().at("/state/board/right")).isEqualTo(Bot.json("['farmer', 'fox', 'goose']"));
    }

    @Test
    void tapsGivenBeforeAMistakeWasKnownAreDropped() {
        arrive();
        joinDuelAfter(0);
        List<Route> held = holdTheNextMove();
        visitor.press("Cross the river");
        visitor.tap("Fox");
        visitor.press("Cross the river");
        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).resume();
        visitor.sees("would eat");
        assertThat(page.locator(".actor[aria-pressed=true]").count()).isEqualTo(1);
        assertCounter(2);
    }
}
