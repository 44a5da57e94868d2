package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.river.Title;
import brainyard.river.shelf.PuzzleLink;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The maker on a slow network, where the next edit comes before the answer to the last. */
class MakerTest extends BrowserTest {
    @BeforeEach
    void open() {
        arrive().page().navigate("/puzzles/maker");
    }

    private void beforeTheFirstAnswer(Runnable edits) {
        List<Route> held = holdTheNext("**/maker");
        edits.run();
        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).resume();
    }

    /** By key, so that no press is taken for the second half of a double click. */
    private void press(String button) {
        page.keyboard().press("Shift");
        visitor.button(button).press("Enter");
    }

    private void assertCast(String... names) {
        assertThat(page.locator("#finished")).hasAttribute("aria-busy", "false");
        assertThat(page.locator(".who-is b")).hasText(names);
    }

    @Test
    void copyingStraightAfterTheTitleCopiesTheLinkThatHasIt() {
        page.evaluate("addEventListener('copy', (event) => { window.copied = event.target.value; })");
        beforeTheFirstAnswer(() -> {
            page.getByLabel("Title").fill("Supper");
            visitor.tap("Copy the link");
        });
        visitor.sees("Copied!");
        String link = (String) page.evaluate("window.copied");
        assertThat(PuzzleLink.read(link.substring(link.lastIndexOf('/') + 1)).title())
                .contains(Title.own("Supper"));
    }

    @Test
    void playingStraightAfterTheTitlePlaysThePuzzleThatHasIt() {
        beforeTheFirstAnswer(() -> {
            page.getByLabel("Title").fill("Supper");
            visitor.tap("Play alone");
        });
        visitor.sees("Supper. Get everyone across");
    }

    @Test
    void nothingIsPlayedUntilALostChangeHasGotThrough() {
        page.route("**/maker", route -> route.abort());
        page.getByLabel("Title").fill("Supper");
        press("Play alone");
        assertThat(page.getByRole(AriaRole.STATUS)).containsText("The connection was lost");
        page.unroute("**/maker");
        press("Play alone");
        visitor.sees("Supper. Get everyone across");
    }

    @Test
    void eachRemovalTakesWhomItNamed() {
        beforeTheFirstAnswer(
                () -> List.of("Remove Fox", "Remove Fox", "Remove Goose").forEach(this::press));
        assertCast("Farmer", "Cabbage");
    }

    @Test
    void removingARuleThatHasGoneWithItsMemberLeavesTheOthers() {
        beforeTheFirstAnswer(() -> List.of("Remove Fox", "Remove rule 1").forEach(this::press));
        assertCast("Farmer", "Goose", "Cabbage");
        assertThat(page.locator(".clause")).hasCount(1);
    }

    @Test
    void fieldsThatAreSetWhileARemovalIsOnItsWayAreKeptForWhomTheyWereSet() {
        Locator goose = visitor.role(AriaRole.GROUP, "Goose");
        beforeTheFirstAnswer(() -> {
            press("Remove Fox");
            goose.getByLabel("Rows").check();
            goose.getByLabel("Moves").selectOption("3");
            visitor.role(AriaRole.RADIO, "3$").check();
        });
        assertCast("Farmer", "Goose", "Cabbage");
        page.reload();
        assertThat(goose.getByLabel("Rows")).isChecked();
        assertThat(goose.getByLabel("Moves")).hasValue("3");
        assertThat(visitor.role(AriaRole.RADIO, "3$")).isChecked();
    }

    @Test
    void aDraftThatIsNoPuzzleYetOutlastsAReloadAndBack() {
        press("Eats or chases");
        press("Add a mouse");
        assertCast("Farmer", "Fox", "Goose", "Cabbage", "Mouse");
        page.reload();
        assertCast("Farmer", "Fox", "Goose", "Cabbage", "Mouse");
        page.navigate("/");
        page.goBack();
        visitor.sees("Rule 3 needs someone on both sides.");
    }
}
