package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.deck.KnownOrder;
import brainyard.support.Bot;
import brainyard.support.Visitor;
import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ReducedMotion;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DecksTest extends BrowserTest {
    private static final List<String> CARDS = List.of("4C", "2H", "7D", "10S", "QH");

    private void tabTo(Locator control) {
        control.waitFor();
        for (int presses = 0;
                presses < 80 && !(boolean) control.evaluate("it => it === document.activeElement");
                presses++) {
            page.keyboard().press("Tab");
        }
        assertThat(control).isFocused();
    }

    private void activate(Locator control) {
        tabTo(control);
        page.keyboard().press("Enter");
    }

    private JsonNode drill() {
        return visitor.bot().get("/api" + URI.create(page.url()).getPath()).expect(200);
    }

    /** Types the right answer to every question that is left. */
    private void typeAnswers() {
        for (JsonNode drill = drill(); !drill.get("finished").asBoolean(); drill = drill()) {
            JsonNode question = drill.get("question");
            String before = page.locator("#drill").getAttribute("data-answered");
            page.keyboard()
                    .type(
                            question.has("position")
                                    ? CARDS.get(question.get("position").asInt() - 1)
                                            .toLowerCase(Locale.ROOT)
                                    : CARDS.indexOf(question.get("card").asText()) + 1 + "\n");
            assertThat(page.locator("#drill")).not().hasAttribute("data-answered", before);
        }
    }

    private void assertShown(String... cards) {
        assertThat(page.locator(".spread .card")).hasCount(cards.length);
        for (int index = 0; index < cards.length; index++) {
            assertThat(page.locator(".spread .card").nth(index))
                    .hasAttribute(
                            "aria-label", Card.parse(cards[index]).spoken().toString());
        }
    }

    @Test
    void anOrderIsPastedLearntAndDrilledByKeyboardAlone() {
        arrive().page().navigate("/play/guess");
        activate(visitor.role(AriaRole.LINK, "Keep a deck"));
        activate(visitor.role(AriaRole.LINK, "New deck"));
        tabTo(page.getByLabel("Or your own order"));
        page.keyboard().insertText("My stack\n1. 4♣\n2. two of hearts\n3. D7\n4. Ts\n5. 4c");
        visitor.sees("positions 1 and 5");
        assertThat(visitor.button("Keep this deck")).isDisabled();
        page.keyboard().press("Backspace");
        page.keyboard().press("Backspace");
        page.keyboard().type("qh");
        assertShown(CARDS.toArray(String[]::new));
        visitor.sees("Line 1: My stack");
        activate(visitor.button("Keep this deck"));

        activate(visitor.role(AriaRole.LINK, "Learn cards 1 to 4"));
        for (int position = 1; position <= 4; position++) {
            tabTo(page.getByLabel("Note for position " + position));
            page.keyboard().type("<i>picture</i>");
        }
        page.keyboard().press("Enter");
        visitor.sees("8 to go");
        page.waitForLoadState();
        page.keyboard().press("n");
        visitor.sees("<i>picture</i>");
        page.keyboard().press("Enter");
        visitor.sees("I don’t know");
        typeAnswers();
        visitor.sees("This one slipped");

        server.moveClock(Duration.ofHours(25));
        page.navigate("/");
        visitor.sees("4 cards due today");
        activate(visitor.button("Review My deck"));
        visitor.sees("4 to go");
        page.waitForLoadState();
        typeAnswers();
        visitor.sees("4 right out of 4");
        activate(visitor.role(AriaRole.LINK, "See the whole deck"));
        assertThat(page.locator(".strengths li")).containsText(new String[] {"4 solid", "0 slow", "0 shaky", "1 new"});
    }

    private static String asking(String kind) {
        return "{'type':'practice','asks':['%s'],'from':1,'to':5}".formatted(kind);
    }

    private void startDrill(String plan) {
        Bot bot = arrive().bot();
        String deck = "/decks/"
                + bot.post(
                                "/api/decks",
                                "{'player':'Ana','name':'Mine','order':'%s'}".formatted(String.join(" ", CARDS)))
                        .expect(201)
                        .get("id")
                        .asText();
        bot.post("/api" + deck + "/drill", plan).expect(200);
        page.navigate(deck + "/drill");
    }

    @Test
    void aPositionIsTakenWhereverTheFocusIsAndWhateverWasTypedBeforeIt() {
        startDrill(asking("position"));
        page.keyboard().type("\nqh");
        assertThat(page.getByLabel("Position")).isEmpty();
        page.keyboard().type("322");
        assertThat(page.getByLabel("Position")).hasValue("22");
        page.keyboard().press("Enter");
        visitor.sees("from 1 to 5");
        page.locator(".felt").click();
        typeAnswers();
        visitor.sees("5 right out of 5");
        activate(visitor.button("The same drill again"));
        visitor.sees("Where is the");
    }

    @Test
    void aPositionTypedStraightAfterACardKeepsItsEnter() {
        startDrill("{'type':'lesson','position':5}");
        Instant typed = Instant.now();
        visitor.pressAt("q", typed);
        visitor.pressAt("h", typed.plusMillis(50));
        visitor.sees("Where is the");
        visitor.pressAt("5", typed.plusMillis(200));
        visitor.pressAt("Enter", typed.plusMillis(250));
        visitor.sees("2 right out of 2");
    }

    @Test
    void keysTypedWhileAnAnswerIsOnItsWayAnswerNothing() {
        startDrill(asking("card"));
        List<Route> held = new ArrayList<>();
        page.route("**/moves", held::add);
        page.keyboard().type(CARDS.get(drill().at("/question/position").asInt() - 1) + "kdk");
        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).resume();
        visitor.sees("4 to go");
        page.keyboard().type("s");
        visitor.sees("Pick the rank first");
        assertThat(held).hasSize(1);
    }

    @Test
    void anEnterThatClosesACardDoesNotSkipItsCorrection() {
        startDrill(asking("card"));
        Instant typed = Instant.now();
        visitor.pressAt("k", typed);
        visitor.pressAt("s", typed.plusMillis(80));
        visitor.sees("You said the king of spades");
        page.route("**/moves", route -> {});
        visitor.pressAt("Enter", typed.plusMillis(230));
        assertThat(visitor.button("Next")).not().containsClass("sent");
        visitor.pressAt("Enter", typed.plusMillis(900));
        assertThat(visitor.button("Next")).containsClass("sent");
    }

    @Test
    void anOrderIsTappedInReversedOrOpenedFromAFile() {
        arrive(Visitor.Screen.PHONE, ReducedMotion.REDUCE).page().navigate("/decks/new");
        page.getByText("Tap the cards in").click();
        Stream.of("AS", "10H", "QD", "2C", "9H").map(Card::parse).forEach(this::answer);
        visitor.tap("Take the last one back");
        assertShown("AS", "10H", "QD", "2C");
        page.getByLabel("Reverse it").check();
        assertShown("2C", "QD", "10H", "AS");

        byte[] sheet = "\uFEFFPosition,Card\r\n1,3H\r\n\r\n2,4H\r\n3,5H\r\n4,6H\r\n".getBytes(UTF_8);
        page.getByLabel("Open a file").setInputFiles(new FilePayload("stack.csv", "text/csv", sheet));
        assertShown("6H", "5H", "4H", "3H");
        visitor.button("Keep this deck").press("Enter");
        assertThat(page.getByLabel("1, 6 of hearts: new")).isVisible();
    }

    @Test
    void thePilesOfAGameBecomeADeck() {
        String code = arrive().bot().open("guess", "{'piles':2,'positions':4}", "Ana");
        JsonNode piles = visitor.bot().memorise(code, 8).at("/state/piles");
        page.navigate("/t/" + code);
        visitor.role(AriaRole.LINK, "Keep these cards").click();
        visitor.tap("Keep this deck");
        visitor.sees("Ana: Not begun");
        assertThat(visitor.bot().get("/api/decks").json().findValuesAsText("card"))
                .containsExactlyElementsOf(piles.valueStream()
                        .flatMap(JsonNode::valueStream)
                        .map(JsonNode::asText)
                        .toList());
    }

    @Test
    void aTimedDrillTakesPositionsFromTheKeypadAndEndsWithItsClock() {
        arrive(Visitor.Screen.PHONE, ReducedMotion.REDUCE).page().navigate("/decks/new");
        page.clock().install();
        visitor.role(AriaRole.LINK, "Si Stebbins").click();
        visitor.tap("Keep this deck");
        page.getByLabel("Position to card").uncheck();
        page.getByLabel("From position").fill("51");
        visitor.tap("Start the drill");
        assertThat(page.getByText("at least 4 cards")).isInViewport();
        assertThat(page.getByLabel("Position to card")).not().isChecked();
        page.getByLabel("From position").fill("40");
        visitor.role(AriaRole.RADIO, "1 min").check();
        visitor.tap("Start the drill");
        visitor.sees("Where is the");
        page.waitForLoadState();
        Card shown = Card.parse(drill().at("/question/card").asText());
        String position = String.valueOf(KnownOrder.SI_STEBBINS.order().cards().indexOf(shown) + 1);
        position.chars().forEach(digit -> visitor.tap(Character.toString(digit) + "$"));
        visitor.tap("Answer");
        visitor.sees("1 right");
        server.moveClock(Duration.ofMinutes(1));
        page.clock().fastForward("01:00");
        visitor.sees("1 right out of 1");
    }

    @Test
    void aBreakIsNotTimedAsAnAnswer() {
        startDrill(asking("card"));
        page.clock().install();
        page.reload();

        server.moveClock(Duration.ofMinutes(20));
        page.clock().fastForward("20:00");
        visitor.tap("Carry on");
        visitor.sees("Which card is at");
        typeAnswers();

        visitor.sees("5 right out of 5");
        assertThat(drill().at("/score/millis").asLong())
                .isLessThan(Duration.ofMinutes(20).toMillis() / 4);
    }
}
