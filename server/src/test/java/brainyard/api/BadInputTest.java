package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.Pseudo;
import brainyard.support.PseudoErrors;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private final Bot device = SERVER.newDevice();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                          | must be one JSON object
            null                                                        | cannot be null
            {'game': 'river',                                           | not valid JSON at line 1
            {'game': 'river', 'game': 'guess', 'players': ['A']}        | not valid JSON
            {'players': ['A']}                                          | game is missing
            {'game': 'chess', 'players': ['A']}                         | game must be "river" or "guess"
            {'game': 'river', 'players': []}                            | players must be from 1 to 2, not 0
            {'game': 'river', 'players': ['A', 'B', 'C']}               | players must be from 1 to 2, not 3
            {'game': 'guess', 'players': ['', '', '', '', '', '', '']}  | players must be from 1 to 6, not 7
            {'game': 'river', 'players': 'Ana'}                         | players must be a list
            {'game': 'river', 'players': ['A', null]}                   | players[1] is missing or null
            {'game': 'river', 'players': [7]}                           | players[0] must be text
            {'game': 'river', 'players': ['Ana', ' ANA']}               | Two players are called Ana
            {'game': 'river', 'players': ['\\ud800']}                   | not a character
            {'game': 'river', 'players': ['12345678901234567890123456789012345678901']} | at most 40 characters
            {'game': 'river', 'players': ['A'], 'seating': 'round'}     | seating must be
            {'game': 'river', 'players': ['A'], 'options': []}          | options must be one JSON object
            {'game': 'river', 'players': ['A'], 'options': {'limt': 9}} | options.limt is not a known field
            {'game': 'river', 'players': ['A'], 'options': {'limit': 6}}    | from 7 to 999, not 6
            {'game': 'river', 'players': ['A'], 'options': {'limit': 1000}} | from 7 to 999, not 1000
            {'game': 'river', 'players': ['A'], 'options': {'limit': 9.5}}  | options.limit must be a whole number
            {'game': 'river', 'players': ['A'], 'options': {'limit': ''}}   | options.limit must be a whole number
            {'game': 'river', 'players': ['A'], 'options': {'limit': 1e99}} | options.limit must be a whole number
            {'game': 'guess', 'players': ['A'], 'options': {'piles': 4}}    | from 1 to 3, not 4
            {'game': 'guess', 'players': ['A'], 'options': {'cut': 1}}      | options.cut must be "fair" or "plain"
            {'game': 'guess', 'players': ['A'], 'options': {'positions': 3}}                 | from 4 to 13, not 3
            {'game': 'guess', 'players': ['A'], 'options': {'positions': 8, 'cut': 'plain'}} | needs all 13 positions
            {'game': 'guess', 'players': ['', '', '', '', ''], 'options': {'positions': 4}}  | at least 5 positions
            {'game': 'guess', 'players': ['A'], 'options': {'studySeconds': 0}}              | from 1 to 3600, not 0
            {'game': 'guess', 'players': ['A'], 'options': {'rankOnly': [1]}}                | rankOnly must be from 0 to 0
            {'game': 'guess', 'players': ['A', 'B'], 'options': {'training': true}}          | Training is for one player
            """)
    void aMalformedTableIsRefusedWithItsCause(String body, String cause) {
        assertRefused("/api/tables", body, 400, cause);
        assertThat(device.get("/").body()).doesNotContain("Carry on playing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [{'id': 'a', 'rows': true}, {'id': 'a'}] | 2 | []                                  | 400 | id "a" twice
            []                                       | 2 | []                                  | 400 | cast must be from 1 to 16
            [{'rows': true}]                         | 2 | []                                  | 400 | cast[0].id is missing
            [{'id': 'a', 'rows': 'yes'}]             | 2 | []                                  | 400 | cast[0].rows must be true or false
            [{'id': 'a', 'weight': 1001}]            | 2 | []                                  | 400 | cast[0]: The weight must be from 1 to 1000
            [{'id': 'a', 'cost': 0}]                 | 2 | []                                  | 400 | cast[0]: The cost must be from 1 to 20
            [{'id': 'a', 'figure': 'goat'}]          | 2 | []                                  | 400 | cast[0].figure must be "farmer"
            [{'id': 'a', 'rows': true}]              | 7 | []                                  | 400 | boat: The number of seats
            [{'id': 'a'}]                            | 2 | [{'type': 'bites'}]                 | 400 | type is "harms" or "outnumbers"
            [{'id': 'a'}]                            | 2 | [null]                              | 400 | rules[0] is missing or null
            [{'id': 'a'}]              | 2 | [{'type': 'harms', 'who': ['a'], 'whom': ['b']}]  | 400 | rules[0] names "b"
            [{'id': 'a'}]              | 2 | [{'type': 'harms', 'who': [], 'whom': ['a']}]     | 400 | "who" must name someone
            [{'id': 'a'}, {'id': 'b'}] | 2 | [{'type': 'harms', 'who': ['a'], 'whom': ['b']}]  | 400 | unsafe at the start
            [{'id': 'a', 'rows': true}, {'id': 'b'}] | 1 | []                                  | 422 | has no solution
            """)
    void aFaultyPuzzleIsRefusedWithItsField(String cast, int seats, String rules, int status, String cause) {
        String puzzle = "{'cast': %s, 'boat': {'seats': %d}, 'rules': %s}".formatted(cast, seats, rules);
        assertRefused(
                "/api/tables",
                "{'game': 'river', 'players': ['A'], 'options': {'puzzle': " + puzzle + "}}",
                status,
                cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            river | {'n': 0, 'move': {'type': 'begin'}}                                 | 400 | seat is missing
            river | {'seat': 0, 'move': {'type': 'begin'}}                              | 400 | n is missing
            river | {'seat': 0, 'n': 99999999999, 'move': {'type': 'begin'}}            | 400 | n is too large
            river | {'seat': 2, 'n': 0, 'move': {'type': 'begin'}}                      | 400 | seat must be from 0 to 1
            river | {'seat': 0, 'n': 0, 'move': 'begin'}                                | 400 | move must be one JSON object
            river | {'seat': 0, 'n': 0, 'move': {'type': 'deal'}}                       | 400 | type is "begin", "cross"
            river | {'seat': 0, 'n': 0, 'move': {'type': 'cross'}}                      | 400 | move.aboard is missing
            river | {'seat': 0, 'n': 0, 'move': {'type': 'cross', 'aboard': ['a', 'a']}} | 400 | aboard twice
            river | {'seat': 0, 'n': 0, 'move': {'type': 'cross', 'aboard': ['farmer']}} | 422 | has not begun
            guess | {'seat': 0, 'n': 0, 'move': {'type': 'guess', 'card': '1X'}}        | 400 | move.card: A card is a rank
            guess | {'seat': 0, 'n': 0, 'move': {'type': 'guess', 'card': {}}}          | 400 | move.card must be text
            guess | {'seat': 0, 'n': 0, 'move': {'type': 'guess'}}                      | 400 | either a card or a rank
            guess | {'seat': 0, 'n': 0, 'move': {'type': 'guess', 'rank': 'Z'}}         | 400 | move.rank: A rank is
            guess | {'seat': 0, 'n': 0, 'move': {'type': 'guess', 'card': 'qh'}}        | 422 | study them first
            """)
    void aBadMoveChangesNothing(String game, String body, int status, String cause) {
        String code = device.open(game, "{}", "Ana", "Ben");
        JsonNode before = device.view(code);
        assertRefused("/api/tables/" + code + "/moves", body, status, cause);
        assertThat(device.view(code)).isEqualTo(before);
    }

    @Test
    void whatDoesNotExistIsNamedAsUnknown() {
        device.get("/api/tables/AAAAAAAA").assertError(404, "No game has this code");
        device.get("/api/tables/x/events").assertError(404, "No game has this code");
        device.move("AAAAAAAA", 0, 0, new RiverMove.Begin()).assertError(404, "No game has this code");
        device.get("/api/nothing").assertError(404, "nothing at this address");
        device.get("/assets/manifest.json").assertError(404, "nothing at this address");
        device.send("PUT", "/api/tables", "").assertError(405, "kind of request");
        assertThat(device.get("/t/AAAAAAAA", "Accept", "text/html").body()).contains("<h1>", "No game has this code");
    }

    @Test
    void aBodyPastTheLimitIsRefused() {
        assertRefused("/api/tables", " ".repeat(300_000), 413, "256 kB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /api/tables         | 32     | options.limit must be a whole number
            /api/tables         | 33     | nested at most 32 levels deep
            /api/tables         | 100000 | nested at most 32 levels deep
            /api/players/import | 32     | not a Brainyard export
            /api/players/import | 33     | nested at most 32 levels deep
            """)
    void nestingPastTheLimitIsRefused(String path, int depth, String cause) {
        String lists = "[".repeat(depth - 2) + "]".repeat(depth - 2);
        assertRefused(path, "{'game': 'river', 'players': ['A'], 'options': {'limit': " + lists + "}}", 400, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /play/river    | where=x&seats=1                     | everyone is must be here
            /puzzles/maker | member=0&figure=FARMER&weight=0&cost=1&seats=2 | weight must be from 1 to 1000
            """)
    void aFormThatCannotBeShownAgainIsRefusedWithItsCause(String path, String form, String cause) {
        assertRefused(path, form, 400, cause, "Content-Type", "application/x-www-form-urlencoded");
    }

    @Test
    void aPageIsServedEvenWhenItsRequestIsLabelledAsAForm() {
        assertThat(device.get("/", "Content-Type", "application/x-www-form-urlencoded")
                        .status())
                .isEqualTo(200);
    }

    @Test
    void aDamagedMultipartLabelLeavesAFormEmpty() {
        device.post("/puzzles/maker", "seats=2", "Content-Type", "multipart/form-data; boundary=")
                .assertError(400, "form is damaged");
    }

    @Test
    void jsonIsReadEvenWhenLabelledAsAForm() {
        device.post(
                        "/api/tables",
                        "{'game': 'river', 'players': ['100%zz']}",
                        "Content-Type",
                        "application/x-www-form-urlencoded")
                .expect(201);
    }

    private void assertRefused(String path, String body, int status, String cause, String... headers) {
        Bot.Answer english = device.post(path, body, headers);
        english.assertError(status, cause);
        String[] inPseudo = Stream.concat(Stream.of(headers), Stream.of("Accept-Language", Pseudo.LANGUAGE.tag()))
                .toArray(String[]::new);
        assertThat(PseudoErrors.faults(
                        english.json(), device.post(path, body, inPseudo).expect(status), body))
                .isEmpty();
    }
}
