package brainyard.browser;

import brainyard.guess.Place;
import brainyard.json.Json;
import brainyard.river.RiverMove;
import brainyard.support.Lives;
import brainyard.support.Puzzles;
import brainyard.support.Room;
import brainyard.support.Visitor;
import com.deque.html.axecore.playwright.AxeBuilder;
import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Brings up each screen and state, and checks it with axe and at every size of window. */
class EveryScreenTest extends BrowserTest {
    private static final String LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff Snr.";
    /** 640 by 400 is a laptop at 200% zoom. */
    private static final List<Visitor.Screen> SCREENS = List.of(
            new Visitor.Screen(320, 568),
            new Visitor.Screen(568, 320),
            new Visitor.Screen(390, 664),
            new Visitor.Screen(844, 390),
            new Visitor.Screen(640, 400),
            new Visitor.Screen(768, 1024),
            new Visitor.Screen(1024, 640),
            new Visitor.Screen(2560, 1440),
            Visitor.Screen.PHONE,
            Visitor.Screen.LAPTOP);

    private static final String AXE = AxeBuilder.getAxeScript();
    private static final String AXE_VIOLATIONS = """
            async () => (await axe.run({ resultTypes: ['violations'] })).violations.map((rule) => `${rule.id}: ${rule.nodes[0].html}`)""";

    private final SoftAssertions softly = new SoftAssertions();
    private List<Visitor.Screen> screens = SCREENS;
    private String layoutFaults;

    @BeforeEach
    void prepare() throws IOException {
        layoutFaults = Files.readString(Path.of("src/test/resources/layout-faults.js"));
        arrive();
    }

    @AfterEach
    void report() {
        softly.assertAll();
    }

    private void check(String text) {
        visitor.sees(text);
        visitor.waitForStillness();
        for (Visitor.Screen screen : screens) {
            visitor.layOutFor(screen);
            softly.assertThat((List<?>) page.evaluate(layoutFaults))
                    .as("'%s' at %s", text, screen)
                    .isEmpty();
        }
        if (page.evaluate("typeof axe").equals("undefined")) {
            page.evaluate(AXE);
        }
        softly.assertThat((List<?>) page.evaluate(AXE_VIOLATIONS))
                .as("axe on '%s'", text)
                .isEmpty();
    }

    private void checkDialog(String opener, String text) {
        visitor.press(opener);
        check(text);
        page.keyboard().press("Escape");
    }

    @Test
    void homeSetUpAndErrors() {
        page.navigate("/");
        check("What shall we play");
        String code = visitor.bot().open("river", "{}", LONG_NAME, "Ben");
        page.reload();
        check("Carry on playing");

        page.navigate("/play/river");
        checkDialog("How to play", "Mind who stays together");
        page.getByLabel("Name of player 1").fill("Player 2");
        visitor.press("Start");
        check("Two players are called");
        page.navigate("/play/guess");
        visitor.role(AriaRole.RADIO, "6$").check();
        page.getByText("Make it easier or harder").click();
        check("Study clock");
        checkDialog("How to play", "Look at the cards");

        page.navigate("/t/AAAAAAAA");
        check("No game has this code");
        arrive().page().navigate("/t/" + code);
        check("No peeking");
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
        check("These slipped");
        visitor.role(AriaRole.LINK, "See the map").click();
        check("How well you know it");
        page.getByLabel("Position to card").uncheck();
        visitor.tap("Start the drill");
        check("Where is the");
        page.navigate("/");
        check("Due today");
    }

    @Test
    void riverCrossing() {
        String code = visitor.sitDown("river", "{}", "Ana", LONG_NAME);
        check("look away");
        visitor.press("I’m ready");
        check("Tap who rides");
        checkDialog("Leave", "Take a break");
        checkDialog("How to play", "Mind who stays together");
        visitor.tap("Cabbage");
        visitor.press("Cross the river");
        check("would eat");

        visitor.bot()
                .play(
                        code,
                        0,
                        Puzzles.CLASSIC_SOLUTION.stream()
                                .limit(5)
                                .map(RiverMove.Cross::new)
                                .toArray());
        page.reload();
        visitor.tap("Cabbage");
        check("7 of 15");
        page.route("**/moves", route -> route.abort(), new Page.RouteOptions().setTimes(1));
        visitor.press("Cross the river");
        check("connection was lost");

        visitor.bot()
                .play(
                        code,
                        0,
                        Puzzles.CLASSIC_SOLUTION.stream()
                                .skip(5)
                                .map(RiverMove.Cross::new)
                                .toArray());
        page.reload();
        check("Ana crossed in 9 moves");
        visitor.bot().row(code, 1, 7);
        page.reload();
        check("wins!");
    }

    @Test
    void riverCrossingAlone() {
        visitor.sitDown("river", "{'limit': 999}", LONG_NAME);
        check("Get everyone across");
        visitor.press("I’m ready");
        visitor.press("Hint");
        check("Hint: send");
        visitor.press("Leave");
        visitor.press("Give up");
        check("Not this time");
    }

    @Test
    void puzzlesReviewAndMaker() {
        page.navigate("/puzzles");
        check("The daily puzzle");
        page.navigate("/daily");
        check("Par is");
        visitor.tap("Play alone");
        visitor.sees("Get everyone across");
        visitor.bot().solve(visitor.view().get("code").asText(), 0);
        page.reload();
        check("Everyone is across");
        visitor.role(AriaRole.LINK, "Review and replay").click();
        check("The map");
        visitor.role(AriaRole.LINK, "Watch: A best way").click();
        visitor.tap("Pause");
        check("A best way");
        page.navigate("/puzzles/maker");
        visitor.tap("Outnumbers");
        check("Rule 3 needs someone");
    }

    @Test
    void aCastOfTenIsComfortableOnAPhoneAndALaptop() {
        screens = List.of(Visitor.Screen.PHONE, Visitor.Screen.LAPTOP);
        visitor.sitDown("river", Json.write(Map.of("puzzle", Puzzles.sheepAndWolves(5, 4))), "Ana");
        visitor.press("I’m ready");
        check("0 of ");
        Stream.of("Sheep 1", "Sheep 2", "Wolf 1", "Wolf 2").forEach(visitor::tap);
        check("0 of ");
        visitor.press("Cross the river");
        check("1 of ");
    }

    @Test
    void aDeviceEach() {
        Room guess = new Room(visitor.bot(), server.address(), "guess", "{'positions': 4}", 40)
                .joinedBy(LONG_NAME)
                .joinedBy(7);
        Visitor host = visitor;
        page.navigate("/t/" + guess.code);
        check("Everyone is here");
        arrive().page().navigate("/t/" + guess.code);
        check("Join Guess What");
        visitor.tap("Join");
        checkDialog("Players", "Invite the others");
        guess.players.add(visitor.bot());
        JsonNode piles = guess.study();
        guess.deal();
        answer(otherThan(asked(piles)));
        check("You said");
        for (int step = 0; step < 7; step++) {
            host.bot().post(guess.path("advance"), "").expect(200);
        }
        check("Here is where");

        Room river = new Room(server, "river", "{}", 3).joinedBy(LONG_NAME);
        visitor.bot().post(river.path("seats"), "{'name': 'Ana'}").expect(200);
        page.navigate("/t/" + river.code);
        visitor.press("I’m ready");
        check("0 of 15");
        visitor.bot().play(river.code, 1, new RiverMove.Resign());
        check("Ana lost");
    }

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
        check("Hello, Ana");
    }

    @Test
    void coaching() {
        page.navigate("/farm-walk");
        page.getByLabel("Show the places").check();
        check("method of loci");
        visitor.tap("Train now");
        check("Level 1");
        visitor.sitDown("guess", "{'piles': 3, 'studySeconds': 600, 'rankOnly': [0]}", "Ana");
        visitor.press("Turn the cards up");
        check("Next pile");
        visitor.press("Ready");
        visitor.tap("Deal a card");
        check("Pile A, position");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "3, 2", "2, 6"})
    void guessWhat(int pileCount, int players) {
        String[] names =
                Stream.of(LONG_NAME, "Ben", "", "", "", "").limit(players).toArray(String[]::new);
        String options = "{'piles': " + pileCount + "}";
        visitor.sitDown("guess", options, names);
        check("Shuffled");
        visitor.press("Turn the cards up");
        check("Remember who sits where");
        JsonNode piles = visitor.view().at("/state/piles");
        visitor.press("Ready");
        check("stay face down");
        visitor.tap("Deal a card");
        for (int pile = 0; pile < pileCount; pile++) {
            check("Pile " + Place.letter(pile) + ", position");
            answer(pile % 2 == 0 ? otherThan(asked(piles)) : asked(piles));
        }
        check("It is the");
        checkDialog("Leave", "Take a break");

        String finished = visitor.bot().open("guess", options, names);
        visitor.bot().memorise(finished, 7);
        page.navigate("/t/" + finished);
        check("Pile A");
    }
}
