package brainyard.browser;

import brainyard.support.Pseudo;
import brainyard.support.Visitor;
import brainyard.text.Language;
import brainyard.text.Resources;
import com.deque.html.axecore.playwright.AxeBuilder;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A test that brings up screens and states, and runs twice. In English it checks each with axe and at every size of
 * window. In the pseudo-language it checks each on two phones, and for text that missed the catalogue.
 */
@ParameterizedClass(name = "in {0}")
@ValueSource(strings = {"en", "ar-XB"})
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

    private static final List<Visitor.Screen> PHONES = List.of(new Visitor.Screen(360, 560), Visitor.Screen.PHONE);

    private static final String LAYOUT_FAULTS = Resources.text("/layout-faults.js");
    private static final String AXE = AxeBuilder.getAxeScript();
    private static final String AXE_VIOLATIONS = """
            async () => (await axe.run({ resultTypes: ['violations'] })).violations.map((rule) => `${rule.id}: ${rule.nodes[0].html}`)""";

    private final SoftAssertions softly = new SoftAssertions();
    protected List<Visitor.Screen> screens = SCREENS;
    private final PlainText plainText = new PlainText("Ana", "Ben", "Pupil", LONG_NAME);

    @Parameter
    private String tag;

    @Override
    protected Language language() {
        return Language.tagged(tag).orElseThrow();
    }

    @BeforeEach
    void prepare() {
        arrive();
    }

    @AfterEach
    void report() {
        softly.assertAll();
    }

    /** Lets text that the test has typed, other than the usual names, show as it is in every language. */
    protected void typed(String... texts) {
        plainText.allow(texts);
    }

    protected void check(String text) {
        visitor.sees(text);
        visitor.waitForStillness();
        if (language().equals(Pseudo.LANGUAGE)) {
            checkLayout(text, PHONES);
            softly.assertThat(plainText.on(page))
                    .as("text on '%s' that missed the catalogue", text)
                    .isEmpty();

        } else {
            checkLayout(text, screens);
            checkWithAxe(text);
        }
    }

    private void checkLayout(String text, List<Visitor.Screen> sizes) {
        for (Visitor.Screen screen : sizes) {
            visitor.layOutFor(screen);
            softly.assertThat((List<?>) page.evaluate(LAYOUT_FAULTS))
                    .as("'%s' at %s", text, screen)
                    .isEmpty();
        }
    }

    private void checkWithAxe(String text) {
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
