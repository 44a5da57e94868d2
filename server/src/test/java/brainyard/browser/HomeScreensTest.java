package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brainyard.river.RiverMove;
import brainyard.support.Room;
import brainyard.support.Visitor;
import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.options.AriaRole;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class HomeScreensTest extends ScreensTest {
    @Test
    void homeSetUpAndErrors() {
        page.navigate("/");
        check("What shall we play");
        String code = visitor.bot().open("river", "{}", LONG_NAME, "Ben");
        page.reload();
        check("Carry on playing");

        page.navigate("/play/river");
        checkDialog("How to play", "Mind who stays together");
        visitor.field("Name of player 1").fill("Ana");
        visitor.field("Name of player 2").fill("Ana");
        visitor.press("Start");
        check("Two players are called");
        page.navigate("/play/guess");
        visitor.role(AriaRole.RADIO, "6$").check();
        visitor.text("Make it easier or harder").click();
        check("Study clock");
        checkDialog("How to play", "Look at the cards");

        page.navigate("/nowhere");
        check("nothing at this address");
        typed("AAAA AAAA");
        page.navigate("/t/AAAAAAAA");
        assertThat(visitor.field("Check the code")).hasValue("AAAAAAAA");
        page.navigate("/join?code=AAAA+AAAA");
        check("No game has this code");
        assertThat(visitor.field("Check the code")).hasValue("AAAA AAAA");
        visitor.field("Check the code").fill(code);
        visitor.tap("Join");
        visitor.sees("look away");
        arrive().page().navigate("/t/" + code);
        check("No peeking");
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
        checkDialog("Players", "9 players");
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
        server.moveClock(Duration.ofDays(3));
        page.reload();
        visitor.press("End the game");
        check("End the game now?");
        visitor.tap("End it");
        visitor.sees("Nobody solved it");
    }

    @Test
    void anEarlyPupilWaitsForTheHostToDealTheFirstCard() {
        Visitor teacher = visitor;
        Room room = new Room(teacher.bot(), server.address(), "guess", "{}", 40);
        page.navigate("/t/" + room.code);
        arrive().bot().post(room.path("seats"), "{'name': 'Ana'}").expect(200);
        room.players.add(visitor.bot());
        room.study();
        page.navigate("/t/" + room.code);

        check("Waiting for the host to begin");
        assertThat(visitor.button("Deal")).hasCount(0);
        teacher.tap("Deal the first card");
        visitor.sees("Pile A, position");
    }
}
