package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.Room;
import brainyard.support.Visitor;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a page makes of a bad connection, a sleeping phone and a distant time zone. */
class ApartTest extends BrowserTest {
    private Room duelWithBen() {
        Room room = new Room(server, "river", "{}", 2).joinedBy("Ben");
        arrive(Visitor.Screen.PHONE, ReducedMotion.REDUCE)
                .bot()
                .post(room.path("seats"), "{'name': 'Ana'}")
                .expect(200);
        visitor.bot().row(room.code, 1, 7);
        return room;
    }

    private void setHidden(boolean hidden) {
        page.evaluate("""
            (hidden) => {
              Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
              document.dispatchEvent(new Event('visibilitychange'));
            }""", hidden);
    }

    @Test
    void aConnectionThatDiesWithoutClosingIsNoticedWithinAMinuteAndThePageCatchesUp() {
        Room room = duelWithBen();
        page.clock().install();
        page.waitForResponse("**/screen", () -> page.navigate("/t/" + room.code));
        // No heartbeat comes in the time that is skipped, and the next stream is never answered and never closed.
        holdTheNext("**/news");
        page.waitForRequest("**/news", () -> page.clock().fastForward(31_000));
        visitor.sees("Connection lost");
        room.play(0, new RiverMove.Resign());

        page.clock().fastForward(6000);
        visitor.sees("Ana wins!");
        assertThat(page.locator("#offline")).isHidden();
    }

    @Test
    void aPhoneThatSleptThroughTheEndAndTheRematchIsShownWhoWon() {
        Room room = duelWithBen();
        page.clock().install();
        page.waitForResponse("**/screen", () -> page.navigate("/t/" + room.code));
        setHidden(true);
        room.play(0, new RiverMove.Resign());
        room.players.get(0).post(room.path("rematch"), "").expect(200);

        page.waitForResponse("**/news", () -> setHidden(false));
        visitor.sees("Ana wins!");
        page.clock().runFor(20_000);
        visitor.role(AriaRole.LINK, "Go to the rematch").click();
        visitor.sees("Ready, Ana?");
    }

    @Test
    void aPageThatIsWatchedShowsTheResultBeforeItGoesToAnInstantRematch() {
        Room room = duelWithBen();
        page.waitForResponse("**/screen", () -> page.navigate("/t/" + room.code));
        room.play(0, new RiverMove.Resign());
        room.players.get(0).post(room.path("rematch"), "").expect(200);

        visitor.role(AriaRole.LINK, "Go to the rematch").waitFor();
        visitor.sees("Ready, Ana?");
    }

    @Test
    void aChallengeIsNotEndedByOneTap() {
        String code = arrive().bot().start("/play/river", "where=friend&name0=Ana");
        visitor.bot().row(code, 0, 7);
        page.navigate("/t/" + code);
        visitor.tap("Finish without a rival");
        visitor.button("Wait for a rival").press("Enter");
        assertThat(visitor.view().get("open").asBoolean()).isTrue();

        visitor.button("Finish without a rival").press("Space");
        visitor.tap("Yes, close the game");
        visitor.sees("Ana wins!");
    }

    @Test
    void aFirstJoinWhoseReplyIsLostKeepsItsSeat() {
        Room room = new Room(server, "river", "{}", 2).joinedBy("Ben");
        arrive().page().navigate("/t/" + room.code);
        page.route("**/join", lost -> {
            String cookies = page.context().cookies().stream()
                    .map(cookie -> cookie.name + "=" + cookie.value)
                    .collect(joining("; "));
            new Bot(server.address(), cookies)
                    .submit("/t/" + room.code + "/join", lost.request().postData());
            lost.fulfill(new Route.FulfillOptions().setStatus(502).setBody("Bad gateway"));
        });
        page.getByLabel("Your name").fill("Ana");
        visitor.tap("Join");
        visitor.sees("Bad gateway");

        page.navigate("/t/" + room.code);
        visitor.sees("Ready, Ana?");
    }

    /** At any hour, one of the two is on another day than the server. */
    @ParameterizedTest
    @ValueSource(strings = {"Pacific/Kiritimati", "Pacific/Pago_Pago"})
    void aFirstVisitGetsTheVisitorsOwnDayAndAnotherDaySaysThatItWillNotCount(String zone) {
        LocalDate today = LocalDate.ofInstant(server.now(), ZoneId.of(zone));
        arrive().devTools("Emulation.setTimezoneOverride", Map.of("timezoneId", zone));
        page.navigate("/daily");
        assertThat(page).hasURL(server.address() + "/daily/" + today);
        visitor.sees("Play alone");
        assertThat(page.getByText("will not count")).hasCount(0);

        arrive().devTools("Emulation.setTimezoneOverride", Map.of("timezoneId", zone));
        page.navigate("/daily/" + today.minusDays(1));
        visitor.sees("will not count for your puzzle streak");
    }

    @Test
    void aPageWhoseGameHasGoneSaysSoAndStopsAsking() {
        Room room = duelWithBen();
        page.waitForResponse("**/screen", () -> page.navigate("/t/" + room.code));
        server.close();
        server.sql("DELETE FROM game_table WHERE code = '" + room.code + "'");
        server.start();
        visitor.sees("No game has this code");
    }
}
