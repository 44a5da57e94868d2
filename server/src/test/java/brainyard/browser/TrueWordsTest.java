package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.json.Json;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.Lives;
import brainyard.support.Puzzles;
import com.microsoft.playwright.options.AriaRole;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A screen says what happened, and nothing that did not. */
class TrueWordsTest extends BrowserTest {
    private static RiverMove cross(String... aboard) {
        return new RiverMove.Cross(List.of(aboard));
    }

    @Test
    void undoingOntoAnEarlierMistakeRaisesNoAlertEvenAfterAReload() {
        String code = arrive().bot().open("river", "{}", "Ana");
        visitor.bot().play(code, 0, new RiverMove.Begin(), cross("farmer", "fox"), cross("farmer", "goose"));
        page.navigate("/t/" + code);
        visitor.press("Undo");
        assertCounter(2);
        assertThat(page.locator("#announcer")).containsText("A crossing was taken back. 2 of 15 moves.");
        assertThat(page.locator(".mistake, .fright, .actor[aria-pressed=true]")).hasCount(0);
        page.reload();
        assertThat(page.locator(".mistake, .fright, .actor[aria-pressed=true]")).hasCount(0);
        assertThat(visitor.view().at("/state/board/last/aboard")).isEqualTo(Bot.json("['farmer', 'fox']"));

        visitor.tap("Fox");
        visitor.press("Cross the river");
        assertCounter(4);
        visitor.sees("+2 moves");
    }

    @Test
    void everyoneAcrossOverTheLimitIsToldWhyItIsLost() {
        String reason = "Everyone got across, but in 19 moves, and the limit was 17.";
        String code = arrive().bot().open("river", Json.write(Map.of("puzzle", Puzzles.LANTERN, "limit", 17)), "Ana");
        visitor.bot()
                .play(
                        code,
                        0,
                        new RiverMove.Begin(),
                        cross("cat", "dog"),
                        cross("cat"),
                        cross("cat", "sheep"),
                        cross("cat"));
        page.navigate("/t/" + code);
        visitor.tap("Cat");
        visitor.tap("Farmer");
        String screens = page.waitForResponse("**/moves", () -> visitor.press("Cross the river"))
                .text();
        assertThat(screens.substring(0, screens.indexOf("id=\"ending\""))).contains("<b>19</b> moves</p>", reason);
        visitor.sees("Not this time");
        visitor.sees(reason);

        page.navigate("/players/" + visitor.bot().player("Ana") + "/games/" + code);
        visitor.sees(reason);
    }

    @Test
    void theLimitIsBlamedOnlyForAnAttemptThatReachedIt() {
        String code = arrive().bot().open("river", "{'limit': 7}", "Ana", "Ben");
        RiverMove mistake = cross("farmer");
        visitor.bot().play(code, 0, new RiverMove.Begin(), mistake, mistake, mistake, mistake);
        visitor.bot().play(code, 1, new RiverMove.Begin(), mistake, new RiverMove.Resign());
        page.navigate("/t/" + code);
        assertThat(page.locator(".attempt .note"))
                .hasText(new String[] {"The limit of 7 moves was reached before everyone was across."});
    }

    @Test
    void aTrainingGameThatTheLadderPassedOverTakesNobodyUp() {
        Bot bot = arrive().bot();
        String earned = bot.open("guess", "{'positions': 6, 'training': true}", "Ana");
        bot.memorise(earned, 6);
        server.moveClock(Duration.ofMinutes(1));
        String passedOver = bot.open("guess", "{'positions': 4, 'training': true, 'suggested': true}", "Ana");
        bot.memorise(passedOver, 0);

        page.navigate("/t/" + passedOver);
        visitor.sees("This game did not change your level.");
        page.navigate("/t/" + earned);
        visitor.sees("Up to level 4");
    }

    @Test
    void aBreakWarnsOfTheStudyClockOnlyWhileItRuns() {
        arrive().sitDown("guess", "{'studySeconds': 600}", "Ana");
        assertThat(page.locator("#leave")).not().containsText("clock");
        visitor.press("Turn the cards up");
        visitor.sees("Remember who sits where");
        visitor.press("Leave");
        visitor.sees("The study clock does not stop");
        visitor.press("Keep playing");
        visitor.press("Ready");
        assertThat(page.locator("#leave")).not().containsText("clock");
    }

    @Test
    void theLatestGameIsTheSameHoweverManyTheChartShows() {
        Lives life = new Lives();
        for (int game = 1; game <= 75; game++) {
            life.play(Lives.settings(1, 4), false, game < 75 ? Lives::stranger : Lives::truth);
        }
        arrive().bot().importFile(life.export("Ana"));
        page.navigate("/players/" + visitor.bot().player("Ana"));
        visitor.sees("Latest: 100%");
        visitor.role(AriaRole.LINK, "Show all 75").click();
        visitor.sees("Each dot averages 2 or 3 games.");
        visitor.sees("Latest: 100%");
    }
}
