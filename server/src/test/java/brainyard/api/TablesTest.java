package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.river.Puzzle;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private static final RiverMove GOOSE = new RiverMove.Cross(List.of("farmer", "goose"));

    private final Bot device = SERVER.newDevice();
    private final String code = device.open("river", "{}", "Ana", "");

    @Test
    void aViewHasTheDocumentedShape() {
        ObjectNode view = (ObjectNode) device.row(code, 0, 1);
        assertThat(view.remove("code").asText()).matches("[A-HJKMNP-Z2-9]{8}");
        assertThat(((ObjectNode) view.get("state")).remove("puzzle")).isEqualTo(Bot.told(Puzzle.CLASSIC));
        assertThat(view).isEqualTo(Bot.json("""
                {'game': 'river', 'seating': 'shared', 'open': false, 'finished': false, 'winners': [], 'version': 2,
                 'seats': [{'name': 'Ana', 'face': 0, 'mine': true, 'n': 2}, {'name': 'Player 2', 'face': 1, 'mine': true, 'n': 0}],
                 'state': {'par': 7, 'limit': 15,
                   'attempts': [{'status': 'playing', 'moves': 1, 'helped': false}, {'status': 'waiting', 'helped': false}],
                   'board': {'seat': 0, 'left': ['fox', 'cabbage'], 'right': ['farmer', 'goose'], 'boat': 'right',
                     'penalties': [], 'hint': null,
                     'last': {'aboard': ['farmer', 'goose'], 'from': 'left', 'valid': true, 'cost': 1}}}}"""));
    }

    @Test
    void onlyTheReplyToTheEndingMoveCarriesTheOutcome() {
        assertThat(device.row(code, 0, 7).at("/state/outcome/aboard")).isEqualTo(Bot.json("['farmer', 'goose']"));
        assertThat(device.view(code).get("state").has("outcome")).isFalse();
        assertThat(device.move(code, 0, 7, GOOSE).expect(200).get("state").has("outcome"))
                .isFalse();
        assertThat(device.row(code, 1, 7).get("winners")).isEqualTo(Bot.json("[0, 1]"));
    }

    @Test
    void aWholeGameOfGuessWhatEndsWithEveryGuessShown() {
        JsonNode end = device.memorise(device.open("guess", "{'piles': 2}", "Ana", "Ben"), 14);
        assertThat(end.at("/state/scores")).isEqualTo(Bot.json("[4, 0]"));
        assertThat(end.get("winners")).isEqualTo(Bot.json("[0]"));
        assertThat(end.at("/state/guesses/1")).hasSize(12);
    }

    @Test
    void theLatestMoveSentAgainChangesNothingAndAnyOtherWrongNumberIsStale() {
        JsonNode after = device.row(code, 0, 1);
        assertThat(device.move(code, 0, 1, new RiverMove.Cross(List.of("goose", "farmer")))
                        .expect(200))
                .isEqualTo(after);
        device.move(code, 0, 1, new RiverMove.Resign()).assertError(409, "n is 2 for this seat, not 1");
        device.move(code, 0, 0, new RiverMove.Begin()).assertError(409, "moved on");
        device.move(code, 0, 3, GOOSE).assertError(409, "moved on");
        assertThat(device.view(code)).isEqualTo(after);
    }

    @Test
    void ofMovesThatRaceForOneMomentExactlyOneIsMade() {
        device.row(code, 0, 0);
        List<CompletableFuture<Integer>> racing = Stream.of("fox", "goose", "cabbage")
                .map(id -> new RiverMove.Cross(List.of("farmer", id)))
                .map(move -> CompletableFuture.supplyAsync(
                        () -> device.move(code, 0, 1, move).status()))
                .toList();
        assertThat(racing).map(CompletableFuture::join).containsExactlyInAnyOrder(200, 409, 409);
        assertThat(device.view(code).at("/seats/0/n").asInt()).isEqualTo(2);
    }

    @Test
    void onlyTheDeviceThatOwnsASeatCanMoveItOrSeeItsBoard() {
        device.row(code, 0, 1);
        Bot rival = SERVER.newDevice();
        rival.open("river", "{}", "Ana");
        for (Bot other : List.of(rival, SERVER.newDevice())) {
            other.move(code, 0, 2, new RiverMove.Resign()).assertError(403, "another device");
            other.move(code, 0, 1, GOOSE).assertError(403, "another device");
            other.post("/t/" + code + "/rematch", "").assertError(403, "Only a player");
            assertThat(other.view(code).at("/state/board").isNull()).isTrue();
            assertThat(other.view(code).at("/seats/0/mine").asBoolean()).isFalse();
        }
    }

    @Test
    void aNameInAnotherCaseIsTheSamePlayer() {
        assertThat(device.view(device.open("guess", "{}", "  aNA "))
                        .at("/seats/0/name")
                        .asText())
                .isEqualTo("Ana");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<b>&\"x\"</b>",
                "'); DROP TABLE player; --",
                "100%zz",
                "🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊"
            })
    void aNameIsAnyText(String name) {
        String table = device.open("river", "{}", name);
        assertThat(device.view(table).at("/seats/0/name").asText()).isEqualTo(name);
        assertThat(device.get("/t/" + table).body()).doesNotContain("<b>&");
    }

    @Test
    void anEventStreamCarriesTheWholeViewAtOnceAndAfterEachMove() {
        try (Stream<JsonNode> own = device.events(code);
                Stream<JsonNode> onlooker = SERVER.newDevice().events(code)) {
            Iterator<JsonNode> views = own.iterator();
            assertThat(views.next()).isEqualTo(device.view(code));
            JsonNode reply = device.row(code, 0, 0);
            assertThat(views.next()).isEqualTo(reply);
            assertThat(onlooker.skip(1)
                            .findFirst()
                            .orElseThrow()
                            .at("/state/board")
                            .isNull())
                    .isTrue();
        }
    }
}
