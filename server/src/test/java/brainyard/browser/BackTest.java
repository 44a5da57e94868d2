package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import org.junit.jupiter.api.Test;

/** Back in a browser that keeps pages alive. Chromium under test keeps none, so the page is sent such a browser's events. */
class BackTest extends BrowserTest {
    private void leaveAndComeBack() {
        page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))");
        assertThat(page.locator("main")).isHidden();
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))");
        assertThat(page.locator("main")).isVisible();
        page.waitForLoadState();
    }

    @Test
    void aPrivateLinkIsNotShownAgainAndWhatWasTypedBesideItIsKept() {
        arrive().bot().open("river", "{}", "Ana");
        page.navigate("/players/" + visitor.bot().player("Ana") + "/settings");
        visitor.tap("Make a private link");
        visitor.sees("shown only once");
        visitor.role(AriaRole.TEXTBOX, "Name$").fill("Anabel");

        leaveAndComeBack();

        visitor.sees("It cannot be shown again");
        assertThat(visitor.role(AriaRole.TEXTBOX, "Name$")).hasValue("Anabel");
    }

    @Test
    void choicesAreKeptOnceAndTheFormFollowsThem() {
        arrive().page().navigate("/play/guess");
        page.locator("[name=seats][value='3']").check();
        page.getByLabel("Name of player 3").fill("Cy");

        leaveAndComeBack();

        assertThat(page.getByLabel("Name of player 3")).hasValue("Cy");
        assertThat(page.getByLabel("Name of player 3")).isVisible();
        page.reload();
        assertThat(page.getByLabel("Name of player 3")).isHidden();
    }

    @Test
    void aFormThatWasRefusedIsFilledInAgainAndNotSentAgain() {
        arrive().page().navigate("/play/river");
        page.getByLabel("Name of player 1").fill("Ana");
        page.getByLabel("Name of player 2").fill("Ana");
        visitor.press("Start");
        visitor.sees("Two players are called Ana");

        leaveAndComeBack();

        assertThat(page.getByLabel("Name of player 2")).hasValue("Ana");
        assertThat(page.getByRole(AriaRole.ALERT)).hasCount(0);
    }
}
