package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.game.InJson;
import brainyard.json.Json;
import brainyard.river.Bank;
import brainyard.support.Visitor;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionTest extends BrowserTest {
    /**
     * Holds the next route of the farmer still as it starts, and steps through it. Sampling by the animation's own
     * clock makes the result the same on a fast machine and a slow one.
     */
    private static final String FOLLOW_THE_FARMER = """
            async (trigger) => {
              const farmer = document.querySelector('[data-id=farmer]');
              const boat = document.querySelector('#drawn-boat-front');
              const feet = (element) => new DOMMatrix(getComputedStyle(element).transform);
              document.querySelector(trigger).click();
              while (farmer.getAnimations().length === 0) await new Promise(requestAnimationFrame);
              const routes = [...farmer.getAnimations(), ...boat.getAnimations()];
              const samples = [];
              for (let time = 0; time <= routes[0].effect.getTiming().duration + 20; time += 20) {
                for (const route of routes) route.currentTime = time;
                const away = (id) => Math.hypot(feet(farmer).e - feet(document.getElementById(id)).e,
                                                feet(farmer).f - feet(document.getElementById(id)).f);
                samples.push({ x: feet(farmer).e, y: feet(farmer).f, boatX: feet(boat).e, boatY: feet(boat).f,
                               left: away('left-jetty'), right: away('right-jetty') });
              }
              return JSON.stringify(samples);
            }""";

    /** The farmer's feet and the boat's middle, and how far he is from each jetty, in pixels. */
    @InJson
    record Sample(double x, double y, double boatX, double boatY, double left, double right) {
        double from(Sample other) {
            return Math.hypot(x - other.x, y - other.y);
        }

        double fromBoat() {
            return Math.hypot(x - boatX, y - boatY);
        }

        double fromJetty(Bank bank) {
            return bank == Bank.LEFT ? left : right;
        }
    }

    private List<Sample> follow(String trigger) {
        List<Sample> samples =
                List.of(Json.readStored((String) page.evaluate(FOLLOW_THE_FARMER, trigger), Sample[].class));
        for (int step = 1; step < samples.size(); step++) {
            assertThat(samples.get(step).from(samples.get(step - 1)))
                    .as("a jump at step " + step)
                    .isLessThan(35);
        }
        return samples;
    }

    @ParameterizedTest
    @CsvSource({"1280, 800", "390, 844"})
    void theFarmerWalksToTheJettyRidesAcrossAndWalksToHisPlaceBothWays(int width, int height) {
        arrive(new Visitor.Screen(width, height), ReducedMotion.NO_PREFERENCE);
        joinDuelAfter(0);
        BoundingBox home = visitor.button("Farmer").boundingBox();
        for (Bank from : Bank.values()) {
            List<Sample> boarding = follow("[data-id=goose]");
            Sample seated = boarding.get(boarding.size() - 1);
            assertThat(boarding.get(0).fromJetty(from)).isGreaterThan(30);
            assertThat(boarding).anyMatch(sample -> sample.fromJetty(from) < 12);
            assertThat(seated.fromBoat()).isLessThan(50);
            page.keyboard().press("Shift");

            List<Sample> crossing = follow("#cross");
            Sample ashore = crossing.get(crossing.size() - 1);
            List<Sample> underWay = crossing.stream()
                    .filter(sample -> Math.hypot(sample.boatX - seated.boatX, sample.boatY - seated.boatY) > 10)
                    .filter(sample -> Math.hypot(sample.boatX - ashore.boatX, sample.boatY - ashore.boatY) > 10)
                    .toList();
            assertThat(crossing.get(0).from(seated)).isLessThan(1);
            assertThat(underWay).hasSizeGreaterThan(30).allMatch(sample -> sample.fromBoat() < 50);
            assertThat(crossing).anyMatch(sample -> sample.fromJetty(from.opposite()) < 12);
            assertThat(ashore.fromJetty(from.opposite())).isGreaterThan(30);

            page.keyboard().press("Alt");
            assertThat(sideOf(visitor.button("Farmer"))).isEqualTo(from.opposite());
        }
        assertThat(visitor.button("Farmer").boundingBox())
                .usingRecursiveComparison()
                .isEqualTo(home);
    }

    @Test
    void aTapDuringACrossingFinishesItAndIsTaken() {
        arrive(Visitor.Screen.LAPTOP, ReducedMotion.NO_PREFERENCE);
        joinDuelAfter(1);
        visitor.press("Cross the river");
        assertCounter(2);
        visitor.devTools("Animation.setPlaybackRate", Map.of("playbackRate", 0));
        assertThat(sideOf(page.locator("#drawn-boat-front"))).isEqualTo(Bank.RIGHT);
        visitor.tap("Fox");
        assertThat(sideOf(page.locator("#drawn-boat-front"))).isEqualTo(Bank.LEFT);
        assertThat(visitor.button("Fox")).hasAttribute("aria-pressed", "true");
    }

    @Test
    void aMistakeIsActedOutAndTheBoatStays() {
        arrive(Visitor.Screen.LAPTOP, ReducedMotion.NO_PREFERENCE);
        joinDuelAfter(0);
        BoundingBox moored = page.locator("#drawn-boat-front").boundingBox();
        visitor.tap("Cabbage");
        visitor.press("Cross the river");
        assertThat(visitor.button("Fox").locator(".hungry")).isVisible();
        assertThat(visitor.button("Goose").locator(".alarmed")).isVisible();
        visitor.waitForStillness();
        assertThat(page.locator("#drawn-boat-front").boundingBox())
                .usingRecursiveComparison()
                .isEqualTo(moored);
        assertThat(page.locator(".pips .penalty")).hasCount(2);
    }

    @Test
    void theLastCrossingIsCelebratedBeforeTheHandOver() {
        arrive(Visitor.Screen.LAPTOP, ReducedMotion.NO_PREFERENCE);
        joinDuelAfter(6);
        visitor.tap("Goose");
        visitor.press("Cross the river");
        page.locator(".confetti").first().waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
        visitor.sees("Ben’s turn");
        assertThat(page.locator(".confetti, .actor")).hasCount(0);
    }

    @Test
    void nothingMovesWhileAPileIsStudied() {
        arrive(Visitor.Screen.LAPTOP, ReducedMotion.NO_PREFERENCE).sitDown("guess", "{}", "Ana");
        visitor.press("Turn the cards up");
        visitor.sees("Remember who sits where");
        visitor.waitForStillness();
        assertThat(page.evaluate("() => document.getAnimations().length")).isEqualTo(0);
    }

    @Test
    void withReducedMotionThingsOnlyFade() {
        arrive().page().addInitScript("""
                window.moved = new Set();
                const animate = Element.prototype.animate;
                Element.prototype.animate = function (keyframes, timing) {
                  for (const keyframe of keyframes) for (const property in keyframe) moved.add(property);
                  return animate.call(this, keyframes, timing);
                };""");
        joinDuelAfter(6);
        assertThat(page.evaluate("() => document.getAnimations().length")).isEqualTo(0);
        visitor.tap("Goose");
        visitor.press("Cross the river");
        visitor.sees("Ben’s turn");
        assertThat(page.evaluate("() => [...moved]")).isEqualTo(List.of("opacity"));

        answer(asked(joinQuiz("{}", "Ana")));
        visitor.tap("Deal a card");
        visitor.sees("position");
        assertThat(page.evaluate("() => [...moved]")).isEqualTo(List.of("opacity"));
    }
}
