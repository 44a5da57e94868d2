package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.json.Json;
import brainyard.river.Bank;
import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.RiverMove;
import brainyard.river.Solution;
import brainyard.river.puzzles.Campaign;
import brainyard.river.shelf.Shelf;
import brainyard.support.Puzzles;
import brainyard.support.Visitor;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PuzzlesTest extends BrowserTest {
    /** Plays the attempt on screen by tapping, at par. */
    private void solveByTapping() {
        visitor.press("I’m ready");
        visitor.sees("0 of ");
        Puzzle puzzle = Puzzles.read(visitor.view().at("/state/puzzle").toString());
        int counter = 0;
        for (List<String> load : Solution.of(puzzle).crossings().orElseThrow()) {
            assertCounter(counter);
            for (Member member : puzzle.members(load)) {
                Locator actor = visitor.button(member.label() + ",");
                if (actor.getAttribute("aria-pressed").equals("false")) {
                    actor.click();
                }
            }
            visitor.press("Cross the river");
            counter +=
                    puzzle.members(load).stream().mapToInt(Member::costs).max().orElseThrow();
        }
    }

    private static Puzzle puzzleCalled(String title) {
        return Shelf.entries().stream()
                .map(Campaign.Entry::puzzle)
                .filter(puzzle -> puzzle.heading().toString().equals(title))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void twoWhoShareADeviceEachWinTheirOwnStars() {
        arrive().bot().open("river", "{}", "Mum", "Ben");
        page.navigate("/puzzles");
        assertThat(visitor.button("Player 1")).hasAttribute("aria-pressed", "true");
        visitor.tap("Mum");
        assertThat(visitor.button("Mum")).hasAttribute("aria-pressed", "true");
        visitor.tap("Ben");
        assertThat(visitor.button("Ben")).hasAttribute("aria-pressed", "true");
        visitor.tap("Next puzzle");
        visitor.sees("Ready, Ben?");
        solveByTapping();

        visitor.role(AriaRole.LINK, "All puzzles").click();
        visitor.sees("3 of 384 stars");
        visitor.sees(Shelf.entries().get(1).puzzle().heading().toString());
        visitor.tap("Mum");
        visitor.sees("0 of 384 stars");
        visitor.tap("Duel");
        visitor.sees("look away");
        assertThat(visitor.view().get("seats").findValuesAsText("name")).containsExactly("Mum", "Ben");
    }

    @Test
    void fiveRulesAreAllInSightOnAPhoneAndLeaveTheCastItsSize() {
        arrive(Visitor.Screen.PHONE, ReducedMotion.REDUCE)
                .sitDown("river", Json.write(Map.of("puzzle", puzzleCalled("The grand sheepdog trials"))), "Ana");
        visitor.press("I’m ready");
        assertThat(visitor.button("Dog 1,").boundingBox().width).isGreaterThan(56);
        assertThat(page.locator(".rules .face").first().boundingBox().width).isGreaterThan(34);
        assertThat(page.locator(".rules").evaluate("rules => rules.scrollHeight - rules.clientHeight"))
                .isEqualTo(0);
    }

    @Test
    void theMakerSaysWhenAChangeDidNotGetThrough() {
        arrive().page().navigate("/puzzles/maker");
        Locator verdict = page.getByRole(AriaRole.STATUS);
        page.route("**/maker", route -> route.abort(), new Page.RouteOptions().setTimes(1));
        visitor.tap("Add a mouse");
        assertThat(verdict).containsText("The connection was lost");
        page.route(
                "**/maker",
                route -> route.fulfill(new Route.FulfillOptions().setBody("Sign in")),
                new Page.RouteOptions().setTimes(1));
        visitor.tap("Add a mouse");
        visitor.tap("Add a mouse");
        assertThat(verdict).hasText("Par is 9 moves");

        page.locator("[name=figure]").first().evaluate("field => field.value = 'GOAT'");
        visitor.tap("Add a mouse");
        assertThat(verdict).containsText("Open the maker again");
    }

    @Test
    void aCampaignPuzzleEarnsStarsAndLeadsToTheNextAndToANewDuel() {
        arrive(Visitor.Screen.PHONE, ReducedMotion.REDUCE).page().navigate("/");
        visitor.role(AriaRole.LINK, "Puzzles").click();
        page.locator(".up-next").first().click();
        visitor.tap("Play alone");
        solveByTapping();
        assertThat(visitor.role(AriaRole.IMG, "3 of 3 stars")).isVisible();
        visitor.tap("Next puzzle");
        visitor.sees(Shelf.entries().get(1).puzzle().heading().toString());

        page.goBack();
        visitor.tap("Duel on a new puzzle");
        visitor.sees("look away");
        assertThat(visitor.view().at("/state/source").asText()).startsWith("new/");
        assertThat(visitor.view().get("seats")).hasSize(2);
    }

    @Test
    void theDailyResultCanBeSharedAndGivesNothingAway() {
        arrive().page().navigate("/daily");
        String date = page.url().substring(page.url().lastIndexOf('/') + 1);
        visitor.tap("Play alone");
        solveByTapping();
        int par = visitor.view().at("/state/par").asInt();
        assertThat(page.getByLabel("Your result, to share"))
                .hasValue("Brainyard daily %s ★★★\n%d moves, par %d\nPuzzle streak: 1 day".formatted(date, par, par));
    }

    @Test
    void theLargestCastAndBoatCanBePlayedOnAPhone() {
        arrive(Visitor.Screen.PHONE, ReducedMotion.REDUCE)
                .sitDown("river", Json.write(Map.of("puzzle", Puzzles.sheepAndWolves(8, 6))), "Ana");
        solveByTapping();
        visitor.sees("Everyone is across");
    }

    @Test
    void figuresShowWhoRowsTheirCostsAndWhichIsWhich() {
        arrive().sitDown("river", Json.write(Map.of("puzzle", Puzzles.LANTERN)), "Ana");
        visitor.press("I’m ready");
        assertThat(visitor.button("Sheep, left bank, rows, takes 5 moves").locator(".badge"))
                .hasText(new String[] {"5"});

        visitor.sitDown("river", Json.write(Map.of("puzzle", puzzleCalled("The wolf who took rowing lessons"))), "Ana");
        visitor.press("I’m ready");
        assertThat(page.locator(".actor .badge.oar")).hasCount(4);
        visitor.sitDown("river", Json.write(Map.of("puzzle", Puzzles.JEALOUS_COUPLES)), "Ana");
        visitor.press("I’m ready");
        assertThat(page.locator(".actor .badge.name")).hasText(new String[] {"A", "B", "C", "A", "B", "C"});
    }

    @Test
    void aReplayActsOutEachCrossingWithItsMark() {
        arrive(Visitor.Screen.LAPTOP, ReducedMotion.NO_PREFERENCE);
        String code = visitor.bot().open("river", "{}", "Ana");
        RiverMove goose = new RiverMove.Cross(List.of("farmer", "goose"));
        visitor.bot()
                .play(
                        code,
                        0,
                        new RiverMove.Begin(),
                        new RiverMove.Cross(List.of("farmer", "fox")),
                        goose,
                        goose,
                        goose,
                        new RiverMove.Resign());
        page.navigate("/t/" + code + "/review");
        assertThat(page.locator(".attempt").first().locator(".mark"))
                .hasText(new String[] {"Mistake +2", "Best", "Detour +2", "Best"});

        visitor.role(AriaRole.LINK, "Watch: Ana").click();
        visitor.sees("The goose would eat the cabbage");
        assertThat(page.locator("[data-id=goose] .hungry")).isVisible();
        visitor.devTools("Animation.setPlaybackRate", Map.of("playbackRate", 10));
        visitor.sees("Detour +2");
        assertThat(page.locator("[data-step]").last()).isVisible();
        assertThat(page.locator("[data-id=goose]")).hasAttribute("data-at", "right");
        assertThat(page.getByText("Back to the review")).isVisible();
        visitor.waitForStillness();
        assertThat(sideOf(page.locator("[data-id=goose]"))).isEqualTo(Bank.RIGHT);
    }

    @Test
    void aPuzzleIsMadeByTappingWithItsParShownAsItGoesAndItsLinkPlays() {
        arrive().page().navigate("/puzzles/maker");
        Locator verdict = page.getByRole(AriaRole.STATUS);
        assertThat(verdict).hasText("Par is 7 moves");
        visitor.tap("Add a mouse");
        visitor.tap("Add a mouse");
        visitor.tap("Remove Mouse 2");
        assertThat(verdict).hasText("Par is 9 moves");

        visitor.tap("Eats or chases");
        assertThat(verdict).hasText("Rule 3 needs someone on both sides.");
        Locator sides = visitor.role(AriaRole.GROUP, "Rule 3").locator("fieldset");
        sides.nth(0).getByLabel("Mouse").check();
        sides.nth(1).getByLabel("Cabbage").check();
        assertThat(verdict).containsText("unsafe at the start");
        sides.nth(2).getByLabel("Farmer").check();
        assertThat(verdict).containsText("Impossible");
        visitor.role(AriaRole.RADIO, "3$").check();
        assertThat(verdict).hasText("Par is 3 moves");
        page.reload();
        String link = page.getByLabel("Link to this puzzle").inputValue();

        arrive().page().navigate(link);
        visitor.sees("The mouse eats the cabbage, unless the farmer is there.");
        visitor.tap("Play alone");
        solveByTapping();
        visitor.sees("crossed in 3 moves");
    }
}
