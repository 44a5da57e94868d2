package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import org.junit.jupiter.api.Test;

/** What a player writes on the deck pages is neither lost nor guessed at. */
class DeckInputTest extends BrowserTest {
    private static final String OWN = "My stack\n9H 2S KD AS 6C";

    private Locator order() {
        return page.getByLabel("Or your own order");
    }

    private void paste(String text) {
        arrive().page().navigate("/decks");
        visitor.role(AriaRole.LINK, "New deck").click();
        page.waitForLoadState();
        order().fill(text);
    }

    private void open(String text) {
        page.getByLabel("Open a file")
                .setInputFiles(new FilePayload("stack.csv", "text/csv", text.getBytes(ISO_8859_1)));
    }

    private void assertKeeps(String cards) {
        assertThat(visitor.button("Keep this deck")).hasAttribute("value", cards);
        visitor.tap("Keep this deck");
        visitor.sees("Not begun");
        assertThat(String.join(" ", visitor.bot().get("/api/decks").json().findValuesAsText("card")))
                .isEqualTo(cards);
    }

    @Test
    void thePlayerSettlesEachDoubtBeforeTheDeckCanBeKept() {
        paste("9H 2S\nKD boat\nAS 6C Joker\nQH is lost");
        visitor.sees("Line 2: “KD boat” could be a note or the king of diamonds.");
        assertThat(visitor.button("Keep this deck")).isDisabled();

        page.getByLabel("This is a card").check();
        page.getByLabel("Leave it out").check();
        visitor.sees("Line 4: “QH is lost” could be a note or the queen of hearts.");
        assertThat(page.getByLabel("Leave it out")).isFocused();
        assertThat(visitor.button("Keep this deck")).isDisabled();
        page.getByLabel("This is a note").last().check();

        assertKeeps("9H 2S KD AS 6C");
    }

    @Test
    void anAnswerLapsesWhenItsLineIsChanged() {
        paste("9H 2S AS 6C\nKD is lost");
        page.getByLabel("This is a note").check();
        visitor.sees("4 cards");

        order().fill("9H 2S AS 6C\nKD is last");

        visitor.sees("“KD is last”");
        assertThat(page.getByLabel("This is a note")).not().isChecked();
        assertThat(visitor.button("Keep this deck")).isDisabled();
    }

    @Test
    void aColumnOfNumbersCanBeTakenForPositions() {
        paste("Card,Slot\nAS,4\n2S,2\n9H,1\nKD,3");
        page.getByLabel("These are positions").check();

        assertKeeps("9H 2S KD AS");
    }

    @Test
    void aByteThatIsNotUtf8MattersOnlyInACard() {
        paste("");
        open("9H\r\n2S\r\nK¦\r\nAS\r\n6C");
        visitor.sees("some of it is not UTF-8");
        open("Posición;Carta;Nota\r\n2;2S;König\r\n1;9H;día\r\n3;KD;\r\n4;AS;\r\n");

        assertKeeps("9H 2S KD AS");
    }

    @Test
    void aReadyMadeOrderOrAFileDoesNotWipeWhatWasTyped() {
        paste(OWN);
        page.getByLabel("Name of the deck").fill("Owls");
        page.getByLabel("Who learns it?").fill("Ana");
        visitor.role(AriaRole.LINK, "Si Stebbins").click();
        visitor.sees("52 cards");
        visitor.role(AriaRole.LINK, "Eight Kings").click();
        assertThat(page.getByLabel("Name of the deck")).hasValue("Owls");
        assertThat(page.getByLabel("Who learns it?")).hasValue("Ana");
        visitor.tap("Bring back my own order");
        assertThat(order()).hasValue(OWN);

        open("2H 3H 4H 5H");
        visitor.sees("4 cards");
        visitor.press("Bring back my own order");

        assertThat(visitor.button("Bring back my own order")).isHidden();
        assertKeeps("9H 2S KD AS 6C");
    }

    @Test
    void anOrderOutlastsBackAndReloadUntilItIsKept() {
        paste(OWN);
        visitor.role(AriaRole.LINK, "A new shuffle").click();
        visitor.sees("52 cards");
        page.goBack();
        assertThat(order()).hasValue(OWN);
        page.reload();
        assertKeeps("9H 2S KD AS 6C");

        page.navigate("/decks/new");
        assertThat(order()).isEmpty();
    }

    private String beginLesson() {
        String deck = "/decks/"
                + arrive().bot()
                        .post("/api/decks", "{'player':'Ana','name':'Mine','order':'9H 2S KD AS'}")
                        .expect(201)
                        .get("id")
                        .asText();
        page.navigate(deck);
        visitor.role(AriaRole.LINK, "Learn cards 1 to 4").click();
        page.waitForLoadState();
        return "/api" + deck;
    }

    private void waitForNote(String deck, String note) {
        page.waitForCondition(() ->
                visitor.bot().get(deck).json().at("/cards/1/note").asText().equals(note));
    }

    @Test
    void aNoteIsKeptOnBackHoweverSoon() {
        String deck = beginLesson();
        page.clock().pauseAt(System.currentTimeMillis() + 60_000);
        page.getByLabel("Note for position 2").fill("A <b>swan</b>");

        page.goBack();

        waitForNote(deck, "A <b>swan</b>");
        page.goForward();
        assertThat(page.getByLabel("Note for position 2")).hasValue("A <b>swan</b>");
    }

    @Test
    void aNoteThatCannotBeSavedSaysSoAndIsSentAgain() {
        String deck = beginLesson();
        page.route("**" + deck, Route::abort);
        page.getByLabel("Note for position 2").fill("A swan");
        visitor.sees("Your notes are not saved yet");

        page.unrouteAll();
        page.getByLabel("Note for position 3").fill("A boat");

        waitForNote(deck, "A swan");
        assertThat(page.getByText("Your notes are not saved yet")).isHidden();
    }

    @Test
    void aNoteForADeckThatHasGoneSaysWhyItIsNotSaved() {
        String deck = beginLesson();
        visitor.bot().send("DELETE", deck, "").expect(200);
        page.getByLabel("Note for position 2").fill("A swan");
        visitor.sees("There is no such deck");
    }
}
