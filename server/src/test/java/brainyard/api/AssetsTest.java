package brainyard.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Bot;
import brainyard.support.TestServer;
import brainyard.web.shell.Assets;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssetsTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private final Bot device = SERVER.newDevice();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            river.js               | gzip, deflate, br, zstd | br
            river.css              | gzip, deflate           | gzip
            meadow.svg             | gzip;q=0.5, br;q=0      | gzip
            river.js               | deflate                 | ''
            river.js               | ''                      | ''
            river.js               | ;q=,gzip;q=much,        | gzip
            fredoka-everyday.woff2 | gzip, br                | ''
            farmer.mp3             | gzip, br                | ''
            """)
    void theSmallestCopyThatTheBrowserCanReadIsSentAsItWasBuilt(String file, String offered, String encoding)
            throws Exception {
        Bot.Answer reply = device.get(Assets.url(file), "Accept-Encoding", offered);
        assertThat(reply.header("Content-Encoding")).isEqualTo(encoding);
        assertThat(reply.header("Vary")).isEqualToIgnoringCase("Accept-Encoding");
        try (var built =
                Assets.class.getResourceAsStream(Assets.url(file) + (encoding.isEmpty() ? "" : "." + encoding))) {
            assertThat(reply.body()).isEqualTo(new String(built.readAllBytes(), UTF_8));
        }
    }

    @ParameterizedTest
    @CsvSource({"farmer fox goose cabbage board oar mistake win, 24000", "shuffle deal flip right wrong, 10000"})
    void eachGamesSoundsAreWithinTheirBudget(String clips, int mostBytes) {
        assertThat(Stream.of(clips.split(" "))
                        .mapToInt(clip -> Integer.parseInt(
                                device.get(Assets.url(clip + ".mp3")).header("Content-Length")))
                        .sum())
                .isLessThanOrEqualTo(mostBytes);
    }

    @Test
    void aCompressedCopyHasNoAddressOfItsOwn() {
        device.get(Assets.url("river.js") + ".br").assertError(404, "nothing at this address");
    }

    @Test
    void aPageHasEachDrawingThatItUsesOnceAndNoOther() {
        assertThat(Pattern.compile("<symbol id=\"([\\w-]+)\"")
                        .matcher(device.get("/").body())
                        .results()
                        .map(symbol -> symbol.group(1)))
                .contains("cabbage", "fox", "king", "i-chart")
                .doesNotContain("wolf", "spades", "i-pin")
                .doesNotHaveDuplicates();
    }
}
