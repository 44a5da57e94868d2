package brainyard.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Bot;
import brainyard.support.Lives;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class PlayerScreensTest extends ScreensTest {
    @Test
    void playersAndProgress() {
        page.navigate("/progress");
        check("Nothing here yet");
        page.navigate("/players/new");
        check("Add a player");
        visitor.field("Name").fill(LONG_NAME);
        visitor.tap("Add$");
        check("Who is playing");
        page.navigate("/progress");
        check("No games yet");

        String id = visitor.bot()
                .importFile(Lives.export("Ana", 80, server.now()))
                .expect(200)
                .get("id")
                .asText();
        page.navigate("/players/" + id);
        visitor.text("The same as a table").click();
        check("Personal bests");
        page.navigate("/players/" + id + "/games");
        check("Page 1 of");
        page.locator(".history a").first().click();
        check("You studied each card");
        page.navigate("/players/" + id + "/settings");
        visitor.tap("Make a private link");
        check("shown only once");
        String link = visitor.field("Private link").inputValue();
        checkDialog("Delete this player", "cannot be undone");
        page.navigate(link);
        check("You are on this device");
        arrive().bot().post("/api/players", "{'name': 'Ana'}").expect(201);
        page.navigate(link);
        check("Is that you?");
        visitor.tap("Yes, that is me");
        visitor.role(AriaRole.LINK, "See my progress").click();
        visitor.sees("Personal bests");
    }

    @Test
    void decks() {
        page.navigate("/decks");
        check("Keep a deck");
        page.navigate("/decks/new?from=eight-kings");
        visitor.text("Tap the cards in").click();
        visitor.field("Name of the deck").fill(LONG_NAME);
        check("Is this the order?");
        visitor.tap("Keep this deck");
        visitor.role(AriaRole.LINK, "Learn cards").click();
        check("Tie each card");
        visitor.tap("Test me");
        check("Which card is at");
        visitor.tap("I don’t know");
        check("It will come up again");
        visitor.tap("End this drill");
        check("This one slipped");
        visitor.role(AriaRole.LINK, "See the whole deck").click();
        check("How well you know it");
        visitor.field("Position to card").uncheck();
        visitor.tap("Start the drill");
        check("Where is the");
        server.moveClock(Duration.ofMinutes(1));
        page.reload();
        check("Taking a break?");
        page.navigate("/");
        check("Due today");
    }

    @Test
    void importingANamesakeAndLeavingADevice() {
        visitor.bot().post("/api/players", "{'name': 'Ana'}").expect(201);
        page.navigate("/players/new");
        chooseFile(Lives.export("Ana", 3, server.now()));
        check("Is that you?");
        visitor.tap("No, add me as well");
        check("3 games came in");
        String own = Lives.export("Ana", 1, server.now());
        chooseFile(own);
        visitor.button("Yes, that is me").press("Enter");
        visitor.sees("1 game came in");
        chooseFile(own);
        visitor.sees("Nothing new for Ana");
        assertThat(visitor.bot().players()).containsExactly("Ana", "Ana 2");

        Bot borrowed = server.newDevice();
        borrowed.submit(visitor.bot().link("Ana"), "");
        page.navigate("/players/" + visitor.bot().player("Ana") + "/settings");
        visitor.tap("Remove from all other devices");
        check("private link stops working");
        visitor.button("Remove them").press("Enter");
        visitor.sees("on this device only");
        assertThat(borrowed.players()).isEmpty();

        visitor.tap("Make a private link");
        visitor.button("Remove from this device").press("Space");
        check("Only their private link can bring them back");
        visitor.button("Remove them").press("Enter");
        visitor.sees("Who is playing?");
        assertThat(visitor.bot().players()).containsExactly("Ana 2");
    }

    private void chooseFile(String export) {
        visitor.field("Import a JSON file")
                .setInputFiles(new FilePayload("ana.json", "application/json", export.getBytes(UTF_8)));
    }
}
