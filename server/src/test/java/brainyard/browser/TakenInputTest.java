package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.json.Json;
import brainyard.river.RiverMove;
import brainyard.river.shelf.Shelf;
import brainyard.support.Visitor;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Quick input that is meant is taken, and does what it was meant to. */
class TakenInputTest extends BrowserTest {
    private String rowAlone(int crossings, Object... thenMoves) {
        String code = visitor.bot().open("river", "{}", "Ana");
        visitor.bot().row(code, 0, crossings);
        visitor.bot().play(code, 0, thenMoves);
        page.navigate("/t/" + code);
        return code;
    }

    /** Presses a button, always on one spot or with one key, as if at the time given. */
    private Consumer<Instant> pressing(String button, String way) {
        BoundingBox box = visitor.button(button).boundingBox();
        if (way.equals("Enter")) {
            visitor.button(button).focus();
        }
        return time -> {
            if (way.equals("tap")) {
                visitor.clickAt(box.x + box.width / 2, box.y + box.height / 2, time);
            } else {
                visitor.pressAt(way, time);
            }
        };
    }

    private static void repeat(Consumer<Instant> press, int times, long gapMillis) {
        Instant first = Instant.now();
        for (int count = 0; count < times; count++) {
            press.accept(first.plusMillis(gapMillis * count));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tap", "u", "Enter"})
    void sixPressesOfUndoTakeBackSixCrossingsEvenOnASlowNetwork(String way) {
        arrive(Visitor.Screen.PHONE, ReducedMotion.NO_PREFERENCE);
        rowAlone(6);
        List<Route> held = holdTheNextMove();
        repeat(pressing("Undo", way), 6, 300);
        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).resume();
        assertCounter(0);
    }

    @Test
    void aQuickDoubleClickOnUndoTakesBackOne() {
        arrive();
        rowAlone(6);
        repeat(pressing("Undo", "tap"), 2, 150);
        page.keyboard().press("h");
        visitor.sees("Hint: send");
        assertCounter(5);
    }

    @ParameterizedTest
    @CsvSource({"360, 560, tap", "390, 844, tap", "844, 390, tap", "1280, 800, tap", "1280, 800, u"})
    void aRunOfUndosCanBeginOnAMistake(int width, int height, String way) {
        arrive(new Visitor.Screen(width, height), ReducedMotion.REDUCE);
        rowAlone(3, new RiverMove.Cross(List.of("farmer")));
        visitor.sees("would eat");
        repeat(pressing("Undo", way), 3, 300);
        assertCounter(1);
    }

    @Test
    void nextPileCanBePressedTwiceRunning() {
        arrive().sitDown("guess", "{'piles': 3}", "Ana");
        visitor.press("Turn the cards up");
        repeat(pressing("Next pile", "tap"), 2, 300);
        assertThat(visitor.button("Pile C")).hasAttribute("aria-pressed", "true");
    }

    @ParameterizedTest
    @CsvSource({
        "Farmer Mouse Corn, Farmer Corn",
        "Mouse Farmer Corn, Farmer Corn",
        "Farmer Mouse Girl, Girl Farmer",
        "Farmer Girl Corn, Farmer Corn",
        "Farmer Girl Farmer Mouse Corn, Girl Corn"
    })
    void ofSeveralRowersTheOneWhoRowsKeepsTheirSeatInAFullBoat(String taps, String aboard) {
        Object puzzle = Shelf.entries().stream()
                .filter(entry -> entry.id().equals("guards-5"))
                .findFirst()
                .orElseThrow()
                .puzzle();
        arrive().sitDown("river", Json.write(Map.of("puzzle", puzzle)), "Ana");
        visitor.press("I’m ready");
        assertCounter(0);
        List.of(taps.split(" ", -1)).forEach(name -> visitor.button(name).dispatchEvent("click"));
        assertThat(page.locator(".actor[aria-pressed=true]").evaluateAll("all => all.map(a => a.dataset.name)"))
                .isEqualTo(List.of(aboard.split(" ", -1)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theEnterThatClosesACardLeavesItsVerdictUpAndTheNextOneDeals(boolean rankOnly) {
        arrive();
        Card card = asked(joinQuiz(rankOnly ? "{'rankOnly': [0]}" : "{}", "Ana"));
        Instant typed = Instant.now();
        page.keyboard().type((rankOnly ? card.rank().toString() : card.toString()).toLowerCase(Locale.ROOT));
        assertThat(visitor.button("Deal a card")).isFocused();

        visitor.pressAt("Enter", typed.plusMillis(500));
        assertThat(page.locator("#deal:not(.sent)").count()).isOne();
        visitor.sees("Right! +1");

        visitor.pressAt("Enter", typed.plusMillis(1000));
        assertThat(page.locator("#picker")).isVisible();
    }
}
