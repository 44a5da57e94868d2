package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.river.Bank;
import brainyard.river.RiverMove;
import brainyard.river.shelf.Shelf;
import brainyard.support.Bot;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResumeTest extends BrowserTest {
    @Test
    void aReloadKeepsTheBoardAndWhoIsInTheBoat() {
        arrive();
        joinDuelAfter(2);
        visitor.tap("Fox");
        BoundingBox seated = visitor.button("Fox").boundingBox();
        page.reload();
        assertCounter(2);
        assertThat(visitor.button("Fox").boundingBox())
                .usingRecursiveComparison()
                .isEqualTo(seated);
        assertThat(sideOf(visitor.button("Goose"))).isEqualTo(Bank.RIGHT);
    }

    @Test
    void backNeverBringsUpCardsThatHaveBeenTurnedDown() {
        String code = arrive().sitDown("guess", "{}", "Ana");
        visitor.press("Turn the cards up");
        visitor.sees("Remember who sits where");
        page.navigate("/");
        visitor.bot().play(code, 0, new GuessMove.Ready());
        page.goBack();
        visitor.sees("The cards stay face down");
        assertThat(page.locator("#table .card.front")).hasCount(0);
    }

    @Test
    void aSecondTabFollowsTheFirst() {
        arrive();
        joinDuelAfter(6);
        Page second = page.context().newPage();
        second.navigate(page.url());
        visitor.tap("Goose");
        visitor.press("Cross the river");
        assertThat(second.getByText("Ben’s turn")).isVisible();
        assertThat(second.locator(".actor")).hasCount(0);
    }

    @Test
    void aPageThatIsBehindMakesNoMoveAndCatchesUp() {
        arrive();
        String code = joinDuelAfter(0);
        visitor.bot().play(code, 0, new RiverMove.Cross(List.of("farmer", "goose")));
        visitor.tap("Fox");
        visitor.press("Cross the river");
        visitor.sees("The game had moved on");
        assertCounter(1);
        assertThat(sideOf(page.locator("#drawn-boat-front"))).isEqualTo(Bank.RIGHT);
    }

    @Test
    void theHomePageListsOnlyThisDevicesUnfinishedGames() {
        server.newDevice().open("river", "{}", "Stranger");
        Bot bot = arrive().bot();
        bot.memorise(bot.open("guess", "{}", "Done"), 0);
        joinDuelAfter(3);
        server.moveClock(Duration.ofDays(2));
        page.navigate("/");
        assertThat(page.locator(".unfinished li")).hasText(new String[] {"River Crossing Ana and Ben, 2 days ago"});
        page.locator(".unfinished a").click();
        assertCounter(3);
    }

    @Test
    void anUnfinishedPuzzleIsListedByItsTitle() {
        arrive().page().navigate("/puzzles");
        visitor.tap("Next puzzle");
        visitor.sees("Get everyone across");
        page.navigate("/");

        assertThat(page.locator(".unfinished .title"))
                .hasText(Shelf.entries().get(0).puzzle().heading().toString());
    }

    @Test
    void aLostConnectionIsShownAndTheMoveCanBeRetriedAfterARestart() {
        arrive();
        joinDuelAfter(1);
        server.close();
        try {
            visitor.press("Cross the river");
            assertThat(page.getByRole(AriaRole.ALERT)).containsText("connection was lost");
            assertCounter(1);
        } finally {
            server.start();
        }
        visitor.press("Retry");
        assertCounter(2);
        assertThat(page.getByRole(AriaRole.ALERT)).hasCount(0);
    }

    @Test
    void retryingAMoveWhoseReplyWasLostMakesItOnce() {
        arrive();
        joinDuelAfter(1);
        page.route(
                "**/moves",
                route -> {
                    route.fetch();
                    route.abort();
                },
                new Page.RouteOptions().setTimes(1));
        visitor.press("Cross the river");
        visitor.press("Retry");
        assertCounter(2);
        assertThat(visitor.view().at("/state/attempts/0/moves").asInt()).isEqualTo(2);
    }

    @Test
    void aFailedSaveIsShownAndCanBeRetried() throws Exception {
        arrive();
        Card card = asked(joinQuiz("{}", "Ana"));
        AutoCloseable outage = server.failingSaves();
        try {
            answer(card);
            assertThat(page.getByRole(AriaRole.ALERT)).containsText("nothing was saved");
        } finally {
            outage.close();
        }
        visitor.press("Retry");
        visitor.sees("Right! +1");
    }

    @Test
    void aFormThatCannotBeSavedIsSentAgainWithWhatWasTyped() throws Exception {
        arrive().page().navigate("/players/new");
        AutoCloseable outage = server.failingInserts("player");
        try {
            page.getByLabel("Name").fill("\"Ana\" <b>");
            visitor.tap("Add$");
            visitor.sees("nothing was saved");
        } finally {
            outage.close();
        }

        visitor.tap("Try again");

        assertThat(visitor.button("\"Ana\" <b>")).isVisible();
    }
}
