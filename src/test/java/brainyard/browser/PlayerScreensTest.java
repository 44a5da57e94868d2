package brainyard.browser;

import brainyard.support.Lives;
import com.microsoft.playwright.options.AriaRole;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class PlayerScreensTest extends ScreensTest {
    @Test
    void playersAndProgress() {
        page.navigate("/progress");
        check("Nothing here yet");
        page.navigate("/players/new");
        check("Add a player");
        page.getByLabel("Name").fill(LONG_NAME);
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
        page.getByText("The same as a table").click();
        check("Personal bests");
        page.navigate("/players/" + id + "/games");
        check("Page 1 of");
        page.locator(".history a").first().click();
        check("You studied each card");
        page.navigate("/players/" + id + "/settings");
        visitor.tap("Make a private link");
        check("shown only once");
        String link = page.getByLabel("Private link").inputValue();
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
        page.getByText("Tap the cards in").click();
        page.getByLabel("Name of the deck").fill(LONG_NAME);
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
        page.getByLabel("Position to card").uncheck();
        visitor.tap("Start the drill");
        check("Where is the");
        server.moveClock(Duration.ofMinutes(1));
        page.reload();
        check("Taking a break?");
        page.navigate("/");
        check("Due today");
    }
}
