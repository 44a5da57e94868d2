package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.json.Json;
import brainyard.river.Bank;
import brainyard.support.Puzzles;
import brainyard.support.Visitor;
import brainyard.text.Words;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RiverPlayTest extends BrowserTest {
    private static final String CROSS = "Cross the river";

    private void solve(int counter) {
        for (List<String> load : Puzzles.CLASSIC_SOLUTION) {
            assertCounter(counter++);
            load.stream().skip(1).map(Words::capitalised).forEach(visitor::tap);
            visitor.press(CROSS);
        }
    }

    @ParameterizedTest
    @CsvSource({"1280, 800", "390, 844"})
    void aWholeDuelByClicking(int width, int height) {
        arrive(new Visitor.Screen(width, height), ReducedMotion.REDUCE);
        page.navigate("/");
        visitor.role(AriaRole.LINK, "Play River Crossing").click();
        page.getByLabel("Name of player 1").fill("Ana");
        visitor.press("Start");

        visitor.sees("look away");
        visitor.press("I’m ready");
        visitor.tap("Cabbage");
        visitor.press(CROSS);
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("The fox would eat the goose.");
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("+2 moves");
        solve(2);

        visitor.sees("Player 2’s turn");
        visitor.sees("Ana crossed in 9 moves");
        assertThat(page.locator(".actor")).hasCount(0);
        visitor.press("I’m ready");
        solve(0);

        visitor.sees("Player 2 wins!");
        assertThat(page.locator(".attempt").first().locator("li")).hasCount(8);
        assertThat(page.locator(".attempt").last().locator("li")).hasCount(7);
        String first = page.url();
        visitor.press("Rematch");
        visitor.sees("Ana’s turn");
        assertThat(page.url()).isNotEqualTo(first);
    }

    @Test
    void reachingTheLimitLosesAndTwoLossesAreATie() {
        arrive().sitDown("river", "{'limit': 7}", "Ana", "Ben");
        visitor.press("I’m ready");
        for (int mistake = 0; mistake < 4; mistake++) {
            assertCounter(2 * mistake);
            visitor.tap(mistake % 2 == 0 ? "Fox" : "Cabbage");
            visitor.press(CROSS);
        }
        visitor.sees("No moves are left");
        visitor.sees("Ben’s turn");
        visitor.sees("Ana lost");
        visitor.press("Leave");
        visitor.press("Give up");
        visitor.sees("It’s a tie!");
    }

    @Test
    void theFarmerBoardsByHimselfAndAFullBoatSwapsItsPassenger() {
        arrive();
        joinDuelAfter(0);
        visitor.tap("Fox");
        assertAboard("Farmer", "Fox");
        visitor.tap("Goose");
        assertAboard("Farmer", "Goose");
        visitor.tap("Farmer");
        assertAboard("Goose");
        visitor.press(CROSS);
        visitor.sees("Nobody in the boat can row");
        assertCounter(0);
    }

    private void assertAboard(String... names) {
        assertThat(page.locator(".actor[aria-pressed=true]").evaluateAll("all => all.map(a => a.dataset.name)"))
                .isEqualTo(List.of(names));
    }

    @Test
    void aHungryAnimalTurnsToItsVictimUntilTheAlertIsDismissed() {
        arrive();
        joinDuelAfter(0);
        Locator goose = visitor.button("Goose").locator(".pose");
        visitor.tap("Fox");
        visitor.press(CROSS);
        assertThat(goose).hasCSS("scale", "-1 1");
        page.reload();
        assertThat(goose).hasCSS("scale", "-1 1");
        assertThat(visitor.button("Cabbage").locator(".fright")).hasCount(1);
        visitor.press("Try again");
        assertThat(goose).hasCSS("scale", "1");
    }

    @Test
    void theHomePageHasBothGamesAndJoiningInSightOnALaptop() {
        arrive().bot().open("river", "{}", "Ana", "Ben");
        page.navigate("/");
        for (Locator control : List.of(
                visitor.role(AriaRole.LINK, "Play River"),
                visitor.role(AriaRole.LINK, "Play Guess"),
                visitor.button("Join"))) {
            assertThat(control).isInViewport(new IsInViewportOptions().setRatio(1));
        }
    }

    @Test
    void aReloadThatFindsTheGameOverStartsAtTheTopOfTheResult() {
        String code = arrive(new Visitor.Screen(390, 600), ReducedMotion.REDUCE).sitDown("river", "{}", "Ana");
        visitor.sees("Do it in 7 for three stars");
        visitor.bot().row(code, 0, 7);
        page.reload();
        assertThat(visitor.role(AriaRole.HEADING, "Everyone is across")).isInViewport();
    }

    @Test
    void someoneOnTheFarBankCannotBoard() {
        arrive();
        joinDuelAfter(1);
        visitor.tap("Fox");
        visitor.sees("The boat is at the other bank");
        assertAboard();
    }

    @Test
    void anInvalidLoadIsNotSentAgainUntilItIsChangedEvenAfterAReload() {
        arrive();
        joinDuelAfter(0);
        visitor.press(CROSS);
        assertCounter(2);
        page.reload();
        assertAboard("Farmer");
        visitor.press("Try again");
        visitor.tap("Farmer");
        visitor.press(CROSS);
        visitor.sees("Change who is in the boat");
        assertThat(visitor.view().at("/seats/0/n").asInt()).isEqualTo(2);
    }

    @Test
    void aLonePlayerCanTakeAHintAndUndo() {
        arrive().sitDown("river", "{}", "Ana");
        visitor.press("I’m ready");
        visitor.press("Hint");
        visitor.sees("send the farmer and the goose");
        assertAboard("Farmer", "Goose");
        visitor.press(CROSS);
        assertCounter(1);
        visitor.press("Undo");
        assertCounter(0);
        assertThat(sideOf(visitor.button("Goose"))).isEqualTo(Bank.LEFT);
    }

    @Test
    void aLonePlayersMistakeLeavesTheRulesInSightAndASecondTapTakesNoHint() {
        arrive(Visitor.Screen.PHONE, ReducedMotion.REDUCE).page().clock().install();
        visitor.sitDown("river", "{}", "Ana");
        visitor.press("I’m ready");
        visitor.press(CROSS);
        BoundingBox rules = page.locator(".rules").boundingBox();
        assertThat(page.locator(".mistake").boundingBox().y).isGreaterThan(rules.y + rules.height);

        page.clock().pauseAt(Instant.now().plusSeconds(60).toEpochMilli());
        visitor.tap("Try again");
        assertThat(visitor.button("Hint")).isDisabled();
        page.clock().runFor(1000);
        assertThat(visitor.button("Hint")).isEnabled();
    }

    @Test
    void anotherPuzzlePlaysInTheSameScene() {
        arrive().sitDown("river", Json.write(Map.of("puzzle", Puzzles.sheepAndWolves(3, 2))), "Ana");
        visitor.press("I’m ready");
        visitor.tap("Wolf 1");
        visitor.tap("Sheep 2");
        visitor.press(CROSS);
        assertCounter(1);
        assertThat(sideOf(visitor.button("Sheep 2"))).isEqualTo(Bank.RIGHT);
    }

    @Test
    void theSetUpFormKeepsWhatWasTypedWhenItIsRefused() {
        arrive().page().navigate("/play/river");
        page.getByLabel("Name of player 1").fill("<i>Ana");
        page.getByLabel("Name of player 2").fill("<I>ANA");
        page.getByLabel("Move limit").fill("21");
        visitor.press("Start");
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("Two players are called <i>Ana");
        page.getByLabel("Name of player 2").fill("Ben");
        visitor.press("Start");
        visitor.sees("<i>Ana’s turn");
        visitor.sees("21 moves or fewer");
    }
}
