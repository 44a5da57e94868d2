package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Bot;
import brainyard.support.Visitor;
import brainyard.web.cards.Loci;
import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressTest extends BrowserTest {
    @Test
    void playersAreAddedPickedRenamedAndDeleted() {
        arrive().page().navigate("/");
        for (String name : List.of("Ana", "Ben", "Cy")) {
            visitor.role(AriaRole.LINK, "Add player").click();
            page.getByLabel("Name").fill(name);
            page.keyboard().press("Enter");
        }
        visitor.tap("Ana");
        assertThat(visitor.button("Ana")).hasAttribute("aria-pressed", "false");
        visitor.role(AriaRole.LINK, "Play River").click();
        visitor.press("Start");
        visitor.sees("Ben’s turn");

        page.navigate("/progress");
        visitor.role(AriaRole.LINK, "Settings").click();
        page.getByLabel("Name").fill("Benny");
        visitor.tap("Rename");
        visitor.sees("Benny’s progress");
        visitor.role(AriaRole.LINK, "Settings").click();
        visitor.tap("Delete this player");
        visitor.tap("Keep the player");
        visitor.tap("Delete this player");
        visitor.tap("Delete for good");
        assertThat(page.locator("button.chip")).hasText(new String[] {"Ana", "Cy"});
    }

    @Test
    void trainingStartsInOneTapClimbsAndIsThereToReview() {
        arrive().page().navigate("/");
        visitor.tap("Train");
        visitor.sees("Level 1: 4 cards");
        visitor.bot().memorise(visitor.view().get("code").asText(), 4);
        page.reload();
        visitor.sees("Up to level 2: 5 cards");
        visitor.tap("Next game");
        visitor.sees("Level 2: 5 cards");

        page.navigate("/progress");
        assertThat(page.locator(".plot > i")).hasCount(1);
        visitor.sees("1 day streak");
        page.locator(".history a").click();
        assertThat(page.locator(".said.right")).hasCount(4);
        page.goBack();
        page.getByLabel("Level").selectOption("15");
        visitor.tap("Train");
        visitor.sees("Level 15: 3 piles of 13");
    }

    @Test
    void aChildGuessesRanksOnlyAgainstAParent() {
        arrive().page().navigate("/play/guess");
        visitor.role(AriaRole.RADIO, "2$").check();
        page.getByLabel("Name of player 1").fill("Kit");
        page.getByText("Make it easier or harder").click();
        page.getByLabel("Cards in a pile").selectOption("4");
        visitor.role(AriaRole.CHECKBOX, "Kit").check();
        visitor.press("Start");
        visitor.press("Turn the cards up");
        visitor.sees("Remember who sits where");
        JsonNode piles = visitor.view().at("/state/piles");
        visitor.press("Ready");
        visitor.tap("Deal a card");
        visitor.sees("Just tap the rank");
        visitor.tap(asked(piles).rank().index() + "$");
        visitor.sees("Right! +1");
        visitor.tap("Deal a card");
        assertThat(visitor.button("Hearts")).isVisible();
    }

    @Test
    void thePilesTurnDownByThemselvesWhenTheClockRunsOut() {
        arrive().page().clock().install();
        visitor.sitDown("guess", "{'studySeconds': 120}", "Ana");
        visitor.press("Turn the cards up");
        assertThat(page.getByRole(AriaRole.TIMER)).containsText(Pattern.compile("2:00|1:5"));
        page.clock().fastForward(120_000);
        visitor.sees("The cards stay face down");
    }

    @Test
    void theFarmPlacesShowWithTheCardsAndTheQuestionOnceSwitchedOn() {
        arrive().sitDown("guess", "{}", "Ana");
        assertThat(page.locator(".locus:visible")).hasCount(0);
        visitor.tap("Show the farm places");
        assertThat(page.locator(".locus:visible")).hasCount(13);
        joinQuiz("{}", "Ana");
        assertThat(visitor.role(
                        AriaRole.IMG,
                        "at the "
                                + Loci.at(
                                        visitor.view().at("/state/ask/position").asInt())))
                .isVisible();
    }

    @Test
    void aDuelCarriesOnAcrossTwoDevicesAfterAPrivateLink() {
        Visitor laptop = arrive();
        String code = joinDuelAfter(7);
        String link = laptop.bot()
                .post("/api/players/" + laptop.bot().player("Ana") + "/link", "")
                .expect(200)
                .get("link")
                .asText();

        arrive(Visitor.Screen.PHONE, ReducedMotion.REDUCE).page().navigate(link);
        visitor.tap("Add me");
        visitor.sees("You are on this device");
        visitor.role(AriaRole.LINK, "Choose a game").click();
        visitor.role(AriaRole.LINK, "Carry on").click();
        visitor.sees("Ben plays on another device");
        laptop.bot().row(code, 1, 7);
        visitor.sees("It’s a tie!");
    }

    @Test
    void aNewPrivateLinkIsShownOnceAndOutlastsAReload() {
        Bot bot = arrive().bot();
        bot.post("/api/players", "{'name': 'Ana'}").expect(201);
        page.navigate("/players/" + bot.player("Ana") + "/settings");
        visitor.tap("Make a private link");
        String link = page.getByLabel("Private link").inputValue();
        page.reload();
        visitor.sees("it still works");
        page.navigate(link);
        visitor.sees("You are on this device");
        assertThat(server.newDevice().get(URI.create(link).getPath()).body()).contains("Add me to this device");
    }

    @Test
    void anExportIsDownloadedAndImportedAndADamagedOneIsExplained(@TempDir Path folder) throws IOException {
        Bot bot = arrive().bot();
        bot.memorise(bot.open("guess", "{}", "Zoë"), 13);
        page.navigate("/players/" + bot.player("Zoë") + "/settings");
        Download download =
                page.waitForDownload(() -> visitor.role(AriaRole.LINK, "JSON").click());
        assertThat(download.suggestedFilename()).isEqualTo("brainyard-Zoë.json");
        Path file = folder.resolve("export.json");
        download.saveAs(file);

        arrive().page().navigate("/players/new");
        page.getByLabel("Import")
                .setInputFiles(Files.writeString(
                        folder.resolve("damaged.json"), Files.readString(file).substring(0, 200)));
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("Nothing was imported");
        page.getByLabel("Import").setInputFiles(file);
        visitor.role(AriaRole.LINK, "See the progress").click();
        visitor.sees("Zoë’s progress");
        visitor.sees("100%");
    }
}
