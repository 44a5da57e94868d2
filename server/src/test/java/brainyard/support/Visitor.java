package brainyard.support;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.http.Secrets;
import brainyard.text.Language;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.ReducedMotion;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One person at one browser, who finds things by their role and name as a screen reader would. Names are given in English, even if the pages are in the pseudo-language. */
public final class Visitor implements AutoCloseable {
    public record Screen(int width, int height) {
        public static final Screen LAPTOP = new Screen(1280, 800);
        public static final Screen PHONE = new Screen(390, 844);
    }

    private static final String COOKIE = "brainyard_device";
    private static final int PATIENCE_MS = 15_000;

    private final String address;
    private final Language language;
    private final BrowserContext context;
    private final Page page;
    private final CDPSession inspector;
    private final List<String> scriptErrors = new ArrayList<>();
    private int presses;

    public Visitor(String address, Screen screen, ReducedMotion motion) {
        this(address, screen, motion, Language.ENGLISH);
    }

    public Visitor(String address, Screen screen, ReducedMotion motion, Language language) {
        this.address = address;
        this.language = language;
        context = Chromium.BROWSER.newContext(new Browser.NewContextOptions()
                .setBaseURL(address)
                .setLocale(language.tag())
                .setViewportSize(screen.width(), screen.height())
                .setReducedMotion(motion));
        context.setDefaultTimeout(PATIENCE_MS);
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
        context.onWebError(error -> scriptErrors.add(error.error()));
        page = context.newPage();
        inspector = context.newCDPSession(page);
    }

    public Page page() {
        return page;
    }

    /** This same device, speaking through the API. */
    public Bot bot() {
        String secret = context.cookies().stream()
                .filter(held -> held.name.equals(COOKIE))
                .map(held -> held.value)
                .findFirst()
                .orElseGet(Secrets::create);
        context.addCookies(List.of(new Cookie(COOKIE, secret).setUrl(address)));
        return new Bot(address, COOKIE + "=" + secret);
    }

    /** Opens a table through the API, and goes to its page. */
    public String sitDown(String game, String options, String... players) {
        String code = bot().open(game, options, players);
        page.navigate("/t/" + code);
        return code;
    }

    /** The server's view of the table on screen. */
    public JsonNode view() {
        return bot().view(page.url().substring(page.url().lastIndexOf('/') + 1));
    }

    public Locator role(AriaRole role, String nameStart) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(Pattern.compile(worded("^" + nameStart))));
    }

    public Locator field(String label) {
        return page.getByLabel(containing(label));
    }

    public Locator text(String text) {
        return page.getByText(containing(text));
    }

    /** Matches as Playwright matches a string: anywhere, in either case, and with any white space. */
    private Pattern containing(String text) {
        String literal = text.replaceAll("[\\\\^$.|?*+()\\[\\]{}]", "\\\\$0");
        return Pattern.compile(worded(literal).replace(" ", "\\s+"), Pattern.CASE_INSENSITIVE);
    }

    private String worded(String english) {
        return language.equals(Pseudo.LANGUAGE) ? Pseudo.orDisguised(english) : english;
    }

    public Locator button(String nameStart) {
        return role(AriaRole.BUTTON, nameStart);
    }

    /** Presses a wide button on its left and its right by turns, since two quick presses on one spot count as one. */
    public void press(String nameStart) {
        Locator button = button(nameStart);
        BoundingBox box = button.boundingBox();
        double across = box.width < 100 ? 0.5 : presses++ % 2 == 0 ? 0.35 : 0.65;
        button.click(new Locator.ClickOptions().setPosition(box.width * across, box.height / 2));
    }

    public void tap(String nameStart) {
        button(nameStart).click();
    }

    /** Waits for this text to be in sight. */
    public void sees(String text) {
        text(text).and(page.locator(":visible:not(.unseen, .unseen *)")).first().waitFor();
    }

    /** Waits until nothing is being acted out. The loops of idle life go on. */
    public void waitForStillness() {
        page.waitForFunction("() => document.getAnimations().every(a => a.effect.getTiming().iterations === Infinity)");
    }

    /** Lays the page out for a window of this size without painting one, which would take far longer. */
    public void layOutFor(Screen screen) {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of(
                        "width",
                        screen.width(),
                        "height",
                        screen.height(),
                        "deviceScaleFactor",
                        1,
                        "mobile",
                        false,
                        "dontSetVisibleSize",
                        true));
        assertThat(page.evaluate("innerWidth + 'x' + innerHeight")).isEqualTo(screen.width() + "x" + screen.height());
    }

    /** Clicks at a point as if at the given time, so that the gap between two clicks is exact on any machine. */
    public void clickAt(double x, double y, Instant time) {
        for (String type : List.of("mousePressed", "mouseReleased")) {
            devTools(
                    "Input.dispatchMouseEvent",
                    Map.of(
                            "type",
                            type,
                            "x",
                            x,
                            "y",
                            y,
                            "button",
                            "left",
                            "clickCount",
                            1,
                            "timestamp",
                            time.toEpochMilli() / 1000.0));
        }
    }

    /** Presses Enter, or a letter or digit, as if at the given time. */
    public void pressAt(String key, Instant time) {
        for (String type : List.of("keyDown", "keyUp")) {
            devTools(
                    "Input.dispatchKeyEvent",
                    Map.of(
                            "type",
                            type,
                            "key",
                            key,
                            "text",
                            key.equals("Enter") ? "\r" : key,
                            "timestamp",
                            time.toEpochMilli() / 1000.0));
        }
    }

    public void devTools(String command, Map<String, Object> parameters) {
        inspector.send(command, new Gson().toJsonTree(parameters).getAsJsonObject());
    }

    @Override
    public void close() {
        context.close();
        assertThat(scriptErrors).as("errors thrown in the page").isEmpty();
    }
}
