package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.support.Puzzles;
import brainyard.support.Room;
import brainyard.support.Visitor;
import brainyard.text.Words;
import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DeviceEachTest extends BrowserTest {
    private String code;

    private Visitor host(String game, String where, String name) {
        arrive().page().navigate("/play/" + game);
        visitor.role(AriaRole.RADIO, where).check();
        if (!name.isEmpty()) {
            page.getByLabel("Name of player 1").fill(name);
        }
        if (game.equals("guess")) {
            page.getByText("Make it easier or harder").click();
            page.getByLabel("Cards in a pile").selectOption("4");
        }
        visitor.press("Start");
        code = page.locator(".code b").textContent();
        return visitor;
    }

    private Visitor join(String name, ReducedMotion motion) {
        arrive(Visitor.Screen.PHONE, motion).page().navigate("/");
        page.getByLabel("Join by code").fill(code.toLowerCase(Locale.ROOT));
        visitor.tap("Join");
        page.getByLabel("Your name").fill(name);
        page.keyboard().press("Enter");
        visitor.button("Players").waitFor();
        return visitor;
    }

    private void as(Visitor who) {
        visitor = who;
        page = who.page();
    }

    private void row(int from, int to) {
        for (int counter = from; counter < to; counter++) {
            assertCounter(counter);
            Puzzles.CLASSIC_SOLUTION.get(counter).stream()
                    .skip(1)
                    .map(Words::capitalised)
                    .forEach(visitor::tap);
            visitor.press("Cross the river");
        }
    }

    private void restartServer(List<Visitor> everyone) {
        server.close();
        try {
            everyone.forEach(each -> each.sees("Connection lost"));
        } finally {
            server.start();
        }
        everyone.forEach(each -> assertThat(each.page().locator("#offline")).isHidden());
    }

    @Test
    void threeDevicesCrossTheRiverThroughARestartAndAllComeToTheRematch() {
        Visitor ana = host("river", "A group", "Ana");
        ana.sees("./play --lan");
        assertThat(page.locator(".qr, textarea")).hasCount(0);
        Visitor ben = join("Ben", ReducedMotion.REDUCE);
        Visitor cy = join("Ben", ReducedMotion.REDUCE);
        ana.sees("Ben 2");
        ana.tap("Everyone is here");
        assertThat(ana.page().locator(".welcome")).hasCount(0);
        ana.tap("Play$");
        List.of(ana, ben, cy).forEach(each -> each.press("I’m ready"));

        as(ben);
        row(0, 3);
        assertCounter(3);
        restartServer(List.of(ana, ben, cy));
        row(3, 7);
        ben.sees("Waiting for Ana and Ben 2");
        as(ana);
        row(0, 7);
        ana.sees("Waiting for Ben 2");
        ana.page().getByLabel("Ben 2 has gone").click();
        ana.tap("Drop Ben 2");

        List.of(ana, ben, cy).forEach(each -> each.sees("It’s a tie!"));
        assertThat(cy.page().locator(".roster li")).containsText(new String[] {"7 moves", "7 moves", "dropped"});
        ben.role(AriaRole.LINK, "Review and replay").click();
        ben.sees("The map");
        ana.tap("Duel on a new puzzle");
        ben.sees("Ready, Ben?");
        cy.sees("Join River Crossing");
    }

    @Test
    void aProjectorAndTwoPhonesPlayGuessWhatThroughARestart() {
        Visitor projector = host("guess", "A class", "");
        projector.sees("Nobody has joined yet");
        Visitor ana = join("Ana", ReducedMotion.REDUCE);
        Visitor ben = join("Ben", ReducedMotion.REDUCE);
        ana.press("Turn the cards up");
        ana.sees("Remember who sits where");
        JsonNode piles = ana.view().at("/state/piles");
        ana.press("Ready");
        ana.sees("Waiting for Ben");
        projector.sees("Waiting for Ben");
        assertThat(projector.page().locator("#table .card")).hasCount(0);
        projector.tap("End the study");

        for (int deal = 0; deal < 4; deal++) {
            (deal == 0 ? projector : deal % 2 == 0 ? ana : ben).tap("Deal (a|the first) card");
            as(ana);
            ana.sees("Pile A, position");
            Card card = asked(piles);
            answer(card);
            ana.sees("You said");
            projector.sees("Waiting for Ben");
            assertThat(projector.page().getByLabel(card.spoken().toString())).hasCount(0);
            if (deal == 1) {
                restartServer(List.of(projector, ana, ben));
                projector.tap("Show the card");
                ben.sees("No answer");
            } else {
                as(ben);
                answer(otherThan(card));
            }
            ana.sees(deal < 3 ? "Right! +1" : "Ana wins!");
        }
        List.of(projector, ben).forEach(each -> each.sees("Ana wins!"));
        assertThat(projector.page().locator(".standings em")).hasText(new String[] {"+4", "−3"});
        projector.tap("Rematch");
        List.of(ana, ben).forEach(each -> each.sees("Turn the cards up"));
    }

    @Test
    void anotherPlayersMoveDisturbsNoFocusSelectionOrAnimation() {
        Room river = new Room(server, "river", "{}", 2).joinedBy("Ben");
        code = river.code;
        join("Ana", ReducedMotion.NO_PREFERENCE).press("I’m ready");
        assertCounter(0);
        visitor.devTools("Animation.setPlaybackRate", Map.of("playbackRate", 0));
        visitor.button("Goose").press("Enter");
        river.players.get(0).row(code, 0, 7);
        assertThat(page.locator("#rivals")).hasText("1 of 2 have finished");
        assertThat(visitor.button("Goose")).isFocused();
        assertThat(visitor.button("Goose")).hasAttribute("aria-pressed", "true");
        assertThat(visitor.button("Goose").evaluate("goose => goose.getAnimations().length"))
                .isEqualTo(1);

        Room guess = new Room(server, "guess", "{}", 2).joinedBy("Ben");
        code = guess.code;
        guess.players.add(join("Ana", ReducedMotion.REDUCE).bot());
        JsonNode piles = guess.study();
        guess.deal();
        visitor.button("Q$").press("Enter");
        guess.play(0, guess.answer(piles, true));
        assertThat(page.locator("#waiting-sheet")).hasText("Waiting for you");
        assertThat(visitor.button("Q$")).isFocused();
        assertThat(visitor.button("Q$")).hasAttribute("aria-pressed", "true");
    }

    @Test
    void theProjectorKeepsTheCodeStillAndFitsAWholeClass() {
        Room room = new Room(arrive().bot(), server.address(), "guess", "{}", 40);
        page.navigate("/t/" + room.code);
        page.evaluate("() => document.fonts.ready.then(() => {})");
        double top = page.locator(".code").boundingBox().y;
        room.joinedBy("Ana").play(0, new GuessMove.Look());

        for (int pupils : List.of(30, 39)) {
            room.joinedBy(pupils - room.players.size());
            visitor.sees(pupils + " players");
            assertThat(page.locator(".code").boundingBox().y).isEqualTo(top);
            assertThat(page.evaluate("document.documentElement.scrollHeight"))
                    .isEqualTo(Visitor.Screen.LAPTOP.height());
        }
    }

    @Test
    void aPressThatWasMeantForOneCardDoesNotSkipTheNext() {
        Room room = new Room(arrive().bot(), server.address(), "guess", "{'piles': 3}", 40).joinedBy("Ana");
        JsonNode piles = room.study();
        room.deal();
        page.clock().install();
        page.waitForResponse("**/screen", () -> page.navigate("/t/" + room.code));
        page.clock().pauseAt(Instant.now().plusSeconds(15).toEpochMilli());
        Locator show = visitor.button("Show the card");
        show.focus();

        room.play(0, room.answer(piles, true));
        visitor.sees("Pile B, position");
        page.keyboard().press("Enter");
        assertThat(show).isDisabled();

        page.clock().runFor(1000);
        show.click();
        visitor.sees("Pile C, position");
        assertThat(visitor.view().at("/state/triesLeft/0").asInt()).isEqualTo(37);
    }

    @Test
    void aHostWhoIsPlayingEndsTheGameForEveryone() {
        Visitor ana = host("guess", "A group", "Ana");
        Visitor ben = join("Ben", ReducedMotion.REDUCE);

        ana.tap("Play$");
        ana.tap("Leave");
        ana.tap("End the game for everyone");
        ana.button("End it").press("Enter");

        List.of(ana, ben).forEach(each -> each.sees("ended before you had finished"));
    }

    @Test
    void newsThatCannotBeFetchedIsFetchedAgain() {
        Room room = new Room(arrive().bot(), server.address(), "guess", "{}", 40);
        page.waitForResponse("**/screen", () -> page.navigate("/t/" + room.code));
        page.route("**/screen", Route::abort, new Page.RouteOptions().setTimes(1));
        room.joinedBy("Ana");
        visitor.sees("Waiting for Ana");
    }

    @Test
    void aMoveMadeWhileTheServerIsDownIsSentByItselfOnceItIsBack() {
        code = new Room(server, "river", "{}", 2).code;
        join("Ana", ReducedMotion.REDUCE).press("I’m ready");
        assertCounter(0);
        server.close();
        try {
            visitor.tap("Goose");
            visitor.press("Cross the river");
            visitor.sees("may not be saved yet");
        } finally {
            server.start();
        }
        assertCounter(1);
    }
}
