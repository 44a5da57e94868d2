package brainyard.browser;

import org.junit.jupiter.api.Test;

class DoubtScreensTest extends ScreensTest {
    @Test
    void theDoubtsAboutAnOrder() {
        typed("Joker", "boat");
        page.navigate("/decks/new");
        visitor.field("Or your own order").fill("9H 2S Joker AS 6C\nKD " + "boat".repeat(20));
        visitor.field("Leave it out").check();
        check("could be a note or the king of diamonds");
    }
}
