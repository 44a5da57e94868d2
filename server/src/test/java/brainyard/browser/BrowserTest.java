package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.river.Bank;
import brainyard.support.Bot;
import brainyard.support.TestServer;
import brainyard.support.Visitor;
import brainyard.text.Language;
import brainyard.text.Words;
import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** A test in Chromium, against a real server. */
abstract class BrowserTest {
    protected static TestServer server;

    private final List<Visitor> visitors = new ArrayList<>();
    protected Visitor visitor;
    protected Page page;

    @BeforeAll
    static void startServer() {
        server = new TestServer();
    }

    @AfterAll
    static void stopServer() {
        server.close();
    }

    @AfterEach
    void leave() {
        visitors.forEach(Visitor::close);
    }

    protected Language language() {
        return Language.ENGLISH;
    }

    /** A new device, which {@link #visitor} and {@link #page} then stand for. */
    protected Visitor arrive(Visitor.Screen screen, ReducedMotion motion) {
        visitor = new Visitor(server.address(), screen, motion, language());
        page = visitor.page();
        visitors.add(visitor);
        return visitor;
    }

    protected Visitor arrive() {
        return arrive(Visitor.Screen.LAPTOP, ReducedMotion.REDUCE);
    }

    /** Goes to a duel in which the first player has begun and made this many crossings. */
    protected String joinDuelAfter(int crossings) {
        String code = visitor.bot().open("river", "{}", "Ana", "Ben");
        visitor.bot().row(code, 0, crossings);
        page.navigate("/t/" + code);
        return code;
    }

    /** Goes to a game of Guess What? in which the first card has been dealt, and returns its piles. */
    protected JsonNode joinQuiz(String options, String... players) {
        Bot bot = visitor.bot();
        String code = bot.open("guess", options, players);
        JsonNode piles = bot.play(code, 0, new GuessMove.Look()).at("/state/piles");
        bot.play(code, 0, new GuessMove.Ready(), new GuessMove.Deal());
        page.navigate("/t/" + code);
        return piles;
    }

    /** The card that the table on screen is asking for. */
    protected Card asked(JsonNode piles) {
        JsonNode ask = visitor.view().at("/state/ask");
        return Card.parse(piles.get(ask.get("pile").asInt())
                .get(ask.get("position").asInt() - 1)
                .asText());
    }

    protected void answer(Card card) {
        visitor.button(card.rank().index() + "$").click();
        visitor.button(Words.capitalised(Words.slug(card.suit()))).click();
    }

    /** Keeps the next move from the server until its route, which will appear in the list, is resumed. */
    protected List<Route> holdTheNextMove() {
        return holdTheNext("**/moves");
    }

    protected List<Route> holdTheNext(String requests) {
        List<Route> held = new ArrayList<>();
        page.route(requests, route -> {
            if (held.isEmpty()) {
                held.add(route);
            } else {
                route.resume();
            }
        });
        return held;
    }

    protected static Card otherThan(Card card) {
        return Card.DECK.get((Card.DECK.indexOf(card) + 1) % Card.DECK.size());
    }

    protected void assertCounter(int moves) {
        assertThat(page.locator("#moves b")).hasText(String.valueOf(moves));
    }

    /** Which half of the window something is drawn in. */
    protected Bank sideOf(Locator drawn) {
        BoundingBox box = drawn.boundingBox();
        return box.x + box.width / 2 < page.viewportSize().width / 2.0 ? Bank.LEFT : Bank.RIGHT;
    }
}
