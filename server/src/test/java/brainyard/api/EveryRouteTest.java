package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.malformed.Call;
import brainyard.malformed.Mangler;
import brainyard.malformed.Sample;
import brainyard.support.Bot;
import brainyard.support.JavaTalk;
import brainyard.support.Pseudo;
import brainyard.support.PseudoErrors;
import brainyard.support.SampleExport;
import brainyard.support.TestServer;
import brainyard.text.Language;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** To search further than the usual run, set {@code -Dmalformed.seed} and {@code -Dmalformed.rounds}. */
class EveryRouteTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private static final long SEED = Long.getLong("malformed.seed", 1);
    private static final int ROUNDS = Integer.getInteger("malformed.rounds", 4);
    private static final int TIMES_MORE_WITH_A_BODY = 3;

    private final List<String> faults = new ArrayList<>();

    @AfterEach
    void noReplyWasAFailureOrSpokeOfJava() {
        assertThat(faults).isEmpty();
    }

    @Test
    void everyRouteHasASample() {
        List<String> served = SERVER.routes().stream()
                .map(route -> route.replaceAll(":\\w+", "*"))
                .toList();
        assertThat(Sample.all()).map(Sample::route).hasSameElementsAs(served);
    }

    @ParameterizedTest
    @MethodSource("brainyard.malformed.Sample#all")
    void malformedInputIsAnsweredInPlainWords(Sample sample) {
        Mangler mangler = new Mangler(SEED + sample.toString().hashCode());
        Call valid = sample.prepare(SERVER);
        int rounds = sample.body().isEmpty() ? ROUNDS : ROUNDS * TIMES_MORE_WITH_A_BODY;
        for (int round = 0; round < rounds; round++) {
            Call.Reply reply = send(mangler.mangle(valid));
            if (reply.status() < 400 && !sample.method().equals("GET")) {
                if (!reply.header("Location").isEmpty()) {
                    send(valid.visiting(reply.header("Location")));
                }
                valid = sample.prepare(SERVER);
            }
        }
        Call.Reply reply = send(valid);
        assertThat(reply.status()).as("The sample itself gets %s", reply.body()).isLessThan(400);
    }

    @Test
    void aFormSentToABadlyEscapedAddressIsAnswered() {
        assertThat(send(Sample.parse("POST /players/new?x=% name=Ben").prepare(SERVER))
                        .status())
                .isLessThan(500);
    }

    @Test
    void aDamagedFileThatImportsCanBeShown() {
        Mangler mangler = new Mangler(SEED);
        Sample sample = Sample.parse("POST /api/players/import $export");
        Call valid = sample.prepare(SERVER);
        for (int round = 0; round < ROUNDS * 15; round++) {
            String file = mangler.json(valid.body());
            Call.Reply reply = send(valid.withBody(file));
            if (reply.status() == 200) {
                int before = faults.size();
                pagesOf(Bot.parse(reply.body())).map(valid::visiting).forEach(this::send);
                if (faults.size() > before) {
                    faults.add("after importing " + file);
                }
                valid = sample.prepare(SERVER);
            }
        }
    }

    private static Stream<String> pagesOf(JsonNode player) {
        String home = "/players/" + player.get("id").asText();
        String river = home + "/games/" + SampleExport.RIVER_CODE;
        return Stream.of(
                "/",
                "/puzzles",
                home,
                home + "/games/" + SampleExport.GUESS_CODE,
                river,
                river + "/review",
                river + "/replay?run=0",
                "/api" + home + "/export.csv");
    }

    private Call.Reply send(Call call) {
        Call.Reply reply = call.sendTo(URI.create(SERVER.address()));
        if (reply.status() >= 500 || reply.status() == 429) {
            faults.add(reply.status() + " for " + call);
        }
        if (!call.address().startsWith("/assets/") || reply.status() != 200) {
            JavaTalk.in(reply.head() + reply.body()).ifPresent(word -> faults.add(word + " in the reply to " + call));
        }
        if (reply.status() >= 400) {
            compareLanguages(call);
        }
        return reply;
    }

    /** A refused request changes nothing, so it can be sent again. A form that is shown again is left to the screen tests. */
    private void compareLanguages(Call refused) {
        URI server = URI.create(SERVER.address());
        Call.Reply english = refused.sendTo(server, Language.ENGLISH);
        if (english.header("Content-Type").equals("application/json")) {
            Call.Reply pseudo = refused.sendTo(server, Pseudo.LANGUAGE);
            PseudoErrors.faults(
                            Bot.parse(english.body()),
                            Bot.parse(pseudo.body()),
                            refused.address() + " " + refused.body())
                    .forEach(fault -> faults.add(fault + " for " + refused));
        }
    }
}
