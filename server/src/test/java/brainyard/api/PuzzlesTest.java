package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.json.Json;
import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.RiverMove;
import brainyard.river.Rule;
import brainyard.river.shelf.PuzzleLink;
import brainyard.river.shelf.Shelf;
import brainyard.support.Bot;
import brainyard.support.Puzzles;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzlesTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private final Bot device = SERVER.newDevice();
    private final LocalDate today = LocalDate.ofInstant(SERVER.now(), ZoneOffset.UTC);

    private Bot.Answer solution(Object puzzle) {
        return device.send(
                "POST",
                "/api/puzzles/solution",
                puzzle instanceof JsonNode told ? told.toString() : Json.write(puzzle));
    }

    private String start(String form) {
        return device.start("/puzzles/play", form);
    }

    @Test
    void aSolutionIsParAndItsCrossingsOrNull() {
        assertThat(solution(Puzzle.CLASSIC).expect(200).get("crossings"))
                .hasSize(7)
                .startsWith(Bot.json("['farmer', 'goose']"));
        assertThat(solution(Puzzles.sheepAndWolves(4, 2)).expect(200)).isEqualTo(Bot.json("{'par': null}"));
        solution(Map.of("cast", List.of(Map.of("id", "a")))).assertError(400, "boat is missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "medium", "hard", "expert"})
    void aNewPuzzleComesWithItsTruePar(String level) {
        JsonNode fresh = device.get("/api/puzzles/new?level=" + level).expect(200);
        assertThat(solution(fresh.get("puzzle")).expect(200).get("par")).isEqualTo(fresh.get("par"));
    }

    @ParameterizedTest
    @CsvSource({"/api/puzzles, /1/puzzle", "/api/puzzles/new?level=medium, /puzzle"})
    void aPuzzleThatIsSentBackIsKeptWithoutItsWordsAndToldAsBefore(String path, String pointer) {
        JsonNode puzzle = device.get(path).expect(200).at(pointer);
        String table = "{\"game\": \"river\", \"players\": [\"Ana\"], \"options\": {\"puzzle\": " + puzzle + "}}";
        String code = device.send("POST", "/api/tables", table)
                .expect(201)
                .get("code")
                .asText();
        assertThat(device.view(code).at("/state/puzzle")).isEqualTo(puzzle);

        device.play(code, 0, Map.of("type", "resign"));
        String export = "/api/players/" + device.player("Ana") + "/export.";
        String title = puzzle.get("title").asText();
        assertThat(device.get(export + "json").body())
                .contains("\"title\":{\"key\":")
                .doesNotContain(title);
        assertThat(device.get(export + "csv").body()).contains(title);
    }

    @Test
    void whatIsNotOnOfferIsRefused() {
        device.get("/api/puzzles/new?level=silly").assertError(400, "easy, medium, hard or expert");
        device.get("/api/puzzles/daily/2027-02-30").assertError(400, "must be a real one");
        device.get("/api/puzzles/daily/" + today.plusDays(3)).assertError(404, "no puzzle for that day");
        device.get("/puzzles/shared/AAAA").assertError(400, "damaged");
        device.submit("/puzzles/play", "player=1&source=campaign/none").assertError(404, "no such puzzle");
        device.submit("/puzzles/maker", "figure=GOAT").assertError(400, "damaged");
    }

    @Test
    void theDailyPuzzleIsTheSameForEveryoneAndNeverChangesOnceServed() {
        JsonNode tomorrow =
                device.get("/api/puzzles/daily/" + today.plusDays(1)).expect(200);
        assertThat(tomorrow)
                .isNotEqualTo(device.get("/api/puzzles/daily/" + today).expect(200));
        try (TestServer elsewhere = new TestServer()) {
            assertThat(elsewhere
                            .newDevice()
                            .get("/api/puzzles/daily/" + today.plusDays(1))
                            .expect(200))
                    .isEqualTo(tomorrow);
        }

        // As if an earlier release's generator had made it.
        String served = Json.write(new Shelf.Rated(17, Puzzles.LANTERN));
        SERVER.sql("INSERT INTO daily VALUES ('2020-05-05', '" + served + "')");
        assertThat(device.get("/api/puzzles/daily/2020-05-05").expect(200)).isEqualTo(Bot.parse(served));
    }

    @Test
    void aPerfectPlayerEarnsEveryStarOfTheCampaign() {
        JsonNode campaign = device.get("/api/puzzles").expect(200);
        assertThat(campaign).hasSizeGreaterThanOrEqualTo(120);
        List<String> endings = new ArrayList<>();
        for (JsonNode entry : campaign) {
            JsonNode solved = device.solve(
                    start("player=1&source=campaign/" + entry.get("id").asText()), 0);
            assertThat(solved.at("/state/attempts/0/moves")).isEqualTo(entry.get("par"));
            endings.add("/t/" + solved.get("code").asText());
        }
        assertThat(endings.subList(endings.size() - 2, endings.size()))
                .map(ending -> device.get(ending).body().contains("won every star"))
                .containsExactly(false, true);
        assertThat(device.get("/puzzles").body())
                .contains("%1$d of %1$d stars".formatted(3 * campaign.size()))
                .doesNotContain("unwon");
        assertThat(SERVER.newDevice().get("/puzzles").body()).doesNotContain("\"3 of 3 stars\"");
    }

    @Test
    void aPuzzlesPageLeadsBackToTheAttemptThatWasBegun() {
        String source = "campaign/" + Shelf.entries().get(3).id();
        String code = start("player=1&source=" + source);

        assertThat(device.get("/puzzles/" + source).body()).contains("/t/" + code, "A class");
        assertThat(device.get("/daily/" + today.minusDays(2)).body())
                .doesNotContain(code)
                .contains("href=\"/daily\"");
        String namesake = start("player=1&source=daily/2026-12-08");
        assertThat(device.get("/daily/2026-12-28").body()).doesNotContain(namesake);
        device.get("/puzzles/campaign/none").assertError(404, "no such puzzle");
    }

    @Test
    void aLonePlayersNextDuelIsAgainstTheDevicesOnlyOtherPlayer() {
        device.post("/api/players", "{'name': 'Mum'}").expect(201);
        String code = device.open("river", "{}", "Lily");
        device.solve(code, 0);

        assertThat(device.get("/t/" + code).body())
                .contains(device.player("Lily") + "\"><input type=\"hidden\" name=\"player\" value=\""
                        + device.player("Mum"));
    }

    @Test
    void thereIsNoReviewUntilTheTableIsFinished() {
        String code = device.open("river", "{}", "Ana", "Ben");
        device.row(code, 0, 7);
        List<String> reviews = List.of("/t/" + code, "/players/" + device.player("Ana") + "/games/" + code);
        for (String view : List.of("/review", "/replay?run=2")) {
            reviews.forEach(address -> device.get(address + view).assertError(409, "only once everyone"));
        }
        device.play(code, 1, new RiverMove.Resign());
        reviews.forEach(
                address -> assertThat(device.get(address + "/review").body()).contains("is-best", "The map"));
    }

    @Test
    void theLargestPuzzleFitsALinkAndTheMaker() {
        Random random = new Random(1);
        Puzzle base = Puzzles.sheepAndWolves(8, 6);
        List<String> ids = new ArrayList<>(base.cast().stream().map(Member::id).toList());
        List<Rule> rules = Stream.<Rule>generate(() -> {
                    Collections.shuffle(ids, random);
                    return new Rule.Harms(ids.subList(0, 3), ids.subList(3, 6), Optional.of(ids.subList(6, 16)));
                })
                .limit(64)
                .toList();
        String word = PuzzleLink.write(new Puzzle(Optional.empty(), base.cast(), base.boat(), Optional.of(rules)));
        assertThat(device.get("/puzzles/shared/" + word).body()).contains("Par is");
        assertThat(device.get("/puzzles/maker?from=" + word).body()).contains("Rule 64");
    }

    @Test
    void aTableCannotClaimToBeACampaignPuzzle() {
        device.post(
                        "/api/tables",
                        "{'game': 'river', 'players': ['Ana'], 'options': {'source': 'campaign/masters-20'}}")
                .assertError(400, "source");
    }
}
