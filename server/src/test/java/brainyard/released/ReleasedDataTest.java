package brainyard.released;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.river.Puzzle;
import brainyard.river.shelf.PuzzleLink;
import brainyard.support.Bot;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What was stored with a release opens whole. The files were made by that release's jar, and are never edited. */
class ReleasedDataTest {
    private static final Path FILES = Path.of("server/src/test/resources/released/0.1.0");
    private static final JsonNode FACTS = lines("facts.json").get(0);
    private static final List<JsonNode> REPLIES = lines("replies.jsonl");

    private static List<JsonNode> lines(String file) {
        try {
            return Files.readAllLines(FILES.resolve(file)).stream()
                    .map(Bot::parse)
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private final TestServer server =
            TestServer.restoredFrom(FILES, Instant.parse(FACTS.get("recordedAt").asText()));

    @AfterEach
    void stop() {
        server.close();
    }

    private Bot deviceOf(JsonNode recorded) {
        return new Bot(server.address(), recorded.get("cookie").asText());
    }

    @Test
    void everyDeviceIsToldWhatTheReleaseToldIt() {
        for (JsonNode recorded : REPLIES) {
            String path = recorded.get("path").asText();
            Recorded.assertStillHolds(
                    lasting(recorded.get("reply")),
                    FirstWording.ofReply(deviceOf(recorded).get(path).expect(200)),
                    path);
        }
    }

    /** Leaves out what is not stored: the version of an export's format, which of its player's ids comes first, and how long players wait for a host. */
    private static JsonNode lasting(JsonNode reply) {
        JsonNode kept = reply.deepCopy();
        if (kept.has("format")) {
            ((ObjectNode) kept).remove("version");
            ((ObjectNode) kept.get("player")).remove("id");
        }
        if (kept.get("hosting") instanceof ObjectNode hosting) {
            hosting.remove("stalledAt");
        }
        return kept;
    }

    @Test
    void everyTableHasItsPageAndEveryUnfinishedOneCanBePlayedOn() {
        int playedOn = 0;
        for (JsonNode recorded : REPLIES) {
            if (recorded.at("/reply/seats").isArray()) {
                Bot device = deviceOf(recorded);
                String code = recorded.at("/reply/code").asText();
                JsonNode view = device.view(code);
                for (int seat = 0; seat < view.get("seats").size(); seat++) {
                    if (canMove(view, seat)) {
                        device.play(code, seat, Map.of("type", "resign"));
                        playedOn++;
                    }
                }
                assertThat(device.get("/t/" + code).status()).as(code).isEqualTo(200);
            }
        }
        assertThat(playedOn).isEqualTo(11);
    }

    private static boolean canMove(JsonNode view, int seat) {
        return !view.get("finished").asBoolean()
                && view.at("/seats/" + seat + "/mine").asBoolean()
                && !view.at("/state/attempts/" + seat + "/status").asText().matches("solved|lost");
    }

    @Test
    void itsExportImports() {
        Bot device = server.newDevice();
        device.importFile(lines("export.json").get(0).toString()).expect(200);
        Recorded.assertStillHolds(FACTS.get("exportedProgress"), device.progress("Ana"), "progress");
        JsonNode again = FirstWording.ofReply(device.get("/api/players/" + device.player("Ana") + "/export.json")
                .expect(200));
        for (String part : List.of("games", "decks")) {
            Recorded.assertStillHolds(lines("export.json").get(0).get(part), again.get(part), part);
        }
    }

    @Test
    void noneOfTheRiversEnglishIsLeftInItsDatabaseOrComesInWithItsExport() {
        server.newDevice().importFile(lines("export.json").get(0).toString()).expect(200);
        List<String> stored = server.select("""
  SELECT detail FROM result WHERE game = 'river'
  UNION ALL SELECT setup FROM game_table WHERE game = 'river'
  UNION ALL SELECT puzzle FROM daily""");

        assertThat(stored).anyMatch(json -> json.contains("\"place\"")).noneMatch(json -> json.contains("reason"));
        assertThat(stored.stream()
                        .map(Bot::parse)
                        .flatMap(row -> Stream.of("title", "name").flatMap(field -> row.findValues(field).stream()))
                        .filter(JsonNode::isTextual)
                        .map(JsonNode::asText))
                .as("what authors wrote")
                .containsOnly("Zoë’s ferry");
    }

    @Test
    void itsUnnamedPlayersHaveANumberInPlaceOfEnglish() {
        assertThat(server.select("SELECT name FROM player UNION ALL SELECT name_key FROM device_player"))
                .noneMatch(name -> name.matches("(?i)player.*"));
        assertThat(server.select("SELECT number FROM player WHERE name = ''")).containsExactly("1", "1");
    }

    @Test
    void itsLinksStillLeadWhereTheyDid() {
        Bot device = server.newDevice();
        device.submit(FACTS.get("privateLink").asText(), "");
        assertThat(device.player("Ana")).isEqualTo(deviceOf(REPLIES.get(0)).player("Ana"));

        String link = FACTS.get("puzzleLink").asText();
        assertThat(device.get(link).body()).contains("Zoë’s ferry");
        Puzzle linked = PuzzleLink.read(link.substring(link.lastIndexOf('/') + 1));
        Recorded.assertStillHolds(FACTS.get("linkedPuzzle"), Bot.told(linked), link);
    }

    @Test
    void eachCampaignIdKeepsItsPuzzle() {
        Map<String, JsonNode> today = new HashMap<>();
        server.newDevice()
                .get("/api/puzzles")
                .expect(200)
                .forEach(entry -> today.put(entry.get("id").asText(), entry));
        for (JsonNode released : lines("campaign.jsonl")) {
            String id = released.get("id").asText();
            assertThat(today).containsKey(id);
            Recorded.assertStillHolds(released, today.get(id), id);
        }
    }
}
