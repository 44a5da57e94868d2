package brainyard.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.game.InJson;
import brainyard.json.Json;
import brainyard.text.Words;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SoundTest extends BrowserTest {
    /** Notes every sound that starts, by the name of the file that it was decoded from. */
    private static final String LISTEN = """
            window.heard = [];
            const files = new WeakMap();
            const { arrayBuffer } = Response.prototype;
            Response.prototype.arrayBuffer = async function () {
              const bytes = await arrayBuffer.call(this);
              files.set(bytes, this.url.split('/').pop().split('.')[0]);
              return bytes;
            };
            const { decodeAudioData } = BaseAudioContext.prototype;
            BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
              const buffer = await decodeAudioData.call(this, bytes);
              files.set(buffer, files.get(bytes));
              return buffer;
            };
            const { start } = AudioBufferSourceNode.prototype;
            AudioBufferSourceNode.prototype.start = function (...when) {
              const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
              heard.push({ clip: files.get(this.buffer), rate: this.playbackRate.value, peak, state: this.context.state });
              start.apply(this, when);
            };""";

    @InJson
    record Heard(String clip, double rate, double peak, String state) {}

    @BeforeEach
    void listen() {
        arrive().page().addInitScript(LISTEN);
    }

    private List<Heard> heard() {
        return List.of(Json.readStored((String) page.evaluate("() => JSON.stringify(heard)"), Heard[].class));
    }

    private void hears(String clip) {
        page.waitForCondition(
                () -> heard().stream().anyMatch(sound -> sound.clip().equals(clip)));
    }

    @Test
    void eachCharacterHasItsOwnVoiceAndBubbleFromTheVeryFirstTap() {
        joinDuelAfter(0);
        Map<String, String> words =
                new TreeMap<>(Map.of("farmer", "Hey there!", "fox", "Woof!", "goose", "Honk!", "cabbage", "Crunch!"));
        words.forEach((character, said) -> {
            visitor.tap(Words.capitalised(character));
            assertThat(visitor.button(Words.capitalised(character)).locator(".bubble"))
                    .hasText(said);
            hears(character);
        });
        assertThat(heard()).extracting(Heard::clip).containsExactlyElementsOf(words.keySet());
        assertThat(heard())
                .allMatch(sound -> sound.state().equals("running") && sound.peak() > 0.3 && sound.peak() < 0.9);
    }

    @Test
    void aRepeatVariesSlightly() {
        joinDuelAfter(0);
        visitor.tap("Fox");
        visitor.tap("Fox");
        page.waitForCondition(() -> heard().size() == 2);
        assertThat(heard().get(1).rate())
                .isBetween(0.96, 1.04)
                .isNotEqualTo(heard().get(0).rate());
    }

    @Test
    void crossingsAndCardsHaveTheirSounds() {
        joinDuelAfter(0);
        visitor.press("Cross the river");
        hears("mistake");
        joinDuelAfter(6);
        visitor.tap("Goose");
        visitor.press("Cross the river");
        hears("oar");
        hears("win");

        JsonNode piles = joinQuiz("{}", "Ana");
        answer(asked(piles));
        hears("right");
        visitor.tap("Deal a card");
        hears("deal");
        answer(otherThan(asked(piles)));
        hears("wrong");
    }

    @Test
    void captionsOnlyIsRememberedAndKeepsTheBubbles() {
        visitor.sitDown("river", "{}", "Ana", "Ben");
        page.getByLabel("Play with captions only").check();
        visitor.press("I’m ready");
        assertCounter(0);
        page.reload();
        assertThat(visitor.button("Mute")).hasAttribute("aria-pressed", "true");
        visitor.tap("Fox");
        visitor.sees("Woof!");
        visitor.press("Mute");
        visitor.tap("Goose");
        hears("goose");
        assertThat(heard()).extracting(Heard::clip).containsExactly("goose");
    }
}
