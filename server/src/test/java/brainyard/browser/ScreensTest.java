package brainyard.browser;

import brainyard.support.Visitor;
import com.deque.html.axecore.playwright.AxeBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A test that brings up screens and states, and checks each with axe and at every size of window. */
abstract class ScreensTest extends BrowserTest {
    protected static final String LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff Snr.";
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
    protected List<Visitor.Screen> screens = SCREENS;
    private String layoutFaults;

    @BeforeEach
    void prepare() throws IOException {
        layoutFaults = Files.readString(Path.of("server/src/test/resources/layout-faults.js"));
        arrive();
    }

    @AfterEach
    void report() {
        softly.assertAll();
    }

    protected void check(String text) {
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

    protected void checkDialog(String opener, String text) {
        visitor.press(opener);
        check(text);
        page.keyboard().press("Escape");
    }
}
