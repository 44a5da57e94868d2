package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.Room;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayersTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private final Bot device = SERVER.newDevice();

    private static String address(Bot bot, String name) {
        return "/api/players/" + bot.player(name);
    }

    private String link(String name) {
        return device.link(name);
    }

    @Test
    void progressCountsEveryTryAndAttempt() {
        assertThat(device.get("/api/players").expect(200)).isEmpty();
        device.memorise(device.open("guess", "{}", "Ana"), 13);
        device.memorise(device.open("guess", "{'piles': 2, 'positions': 4}", "ANA"), 0);
        String duel = device.open("river", "{}", "Ben", "Ana");
        device.play(duel, 0, new RiverMove.Resign());
        device.row(duel, 1, 7);

        JsonNode progress = device.progress("Ana");
        assertThat(progress.get("river")).isEqualTo(Bot.json("{'games': 1, 'solved': 1}"));
        assertThat(Stream.of("games", "right", "wrong")
                        .map(field -> progress.at("/guess/" + field).asInt()))
                .containsExactly(2, 13, 8);
        assertThat(progress.at("/guess/byPosition"))
                .hasSize(13)
                .startsWith(Bot.json("{'right': 1, 'wrong': 2}"))
                .endsWith(Bot.json("{'right': 1, 'wrong': 0}"));
        assertThat(device.get("/players/" + device.player("Ben")).body())
                .contains("<td>Against Ana<br><small>Latest: Today</small></td><td>0</td><td>0</td><td>1</td>");
    }

    @Test
    void someoneWhoNeverTypedANameKeepsTheirProgressAndCanNameItLater() {
        String code = device.open("guess", "{}", "\u00a0");
        device.memorise(code, 13);
        device.send("PATCH", address(device, "Player 1"), "{\"name\": \"Ana\"}").expect(200);
        assertThat(device.progress("Ana").at("/guess/right").asInt()).isEqualTo(13);
        assertThat(device.view(code).at("/seats/0/name").asText()).isEqualTo("Ana");
        assertThat(device.get("/").body()).contains("The right next game for Ana");
    }

    @Test
    void rivalsAreToldApartByWhoTheyAreAndNotByName() {
        Bot phone = SERVER.newDevice();
        duel(device, "Ben");
        phone.post(link("Ana"), "");
        duel(phone, "Ben");
        String progress = "/players/" + device.player("Ana");
        assertThat(device.get(progress).body().split("Against Ben<", -1)).hasSize(3);

        device.send("PATCH", address(device, "Ben"), "{\"name\": \"Benny\"}").expect(200);
        duel(device, "Benny");
        Bot abroad = SERVER.newDevice();
        abroad.importFile(device.get(address(device, "Ana") + "/export.json").body())
                .expect(200);
        assertThat(abroad.get("/players/" + abroad.player("Ana")).body())
                .containsPattern("Against Benny<.*</small></td><td>2</td>")
                .containsPattern("Against Ben<.*</small></td><td>1</td>");
    }

    private static void duel(Bot at, String rival) {
        String code = at.open("river", "{}", "Ana", rival);
        at.row(code, 0, 7);
        at.play(code, 1, new RiverMove.Resign());
    }

    @Test
    void everyWayIntoTrainingIsForThePlayerWhoCameByLinkOrByFile() {
        device.memorise(device.open("guess", "{}", "Ana"), 13);
        Bot linked = SERVER.newDevice();
        linked.post(link("Ana"), "");
        Bot imported = SERVER.newDevice();
        imported.importFile(device.get(address(device, "Ana") + "/export.json").body())
                .expect(200);
        for (Bot phone : List.of(linked, imported)) {
            assertThat(List.of("/", "/farm-walk"))
                    .allSatisfy(page -> assertThat(phone.get(page).body())
                            .contains("name=\"player\" value=\"" + phone.player("Ana")));
        }

        device.post("/api/players", "{'name': 'Ben'}").expect(201);
        assertThat(device.get("/farm-walk?player=" + device.player("Ben")).body())
                .contains("value=\"" + device.player("Ben"));
    }

    @Test
    void aNameMustBeThereAndFree() {
        device.open("river", "{}", "Ana", "Ben");
        device.post("/api/players", "{'name': ' '}").assertError(400, "cannot be empty");
        device.send("PATCH", address(device, "Ana"), "{\"name\": \"BEN\"}")
                .assertError(409, "already has a player called BEN");
        device.send("PATCH", address(device, "Ana"), "{\"name\": \"ANA\"}").expect(200);
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /api/players/ID/progress",
        "GET, /api/players/ID/export.json",
        "GET, /api/players/ID/export.csv",
        "POST, /api/players/ID/link",
        "DELETE, /api/players/ID",
        "PATCH, /api/players/ID",
        "GET, /players/ID",
        "GET, /players/ID/games",
        "GET, /players/ID/settings",
        "POST, /players/ID/link",
        "POST, /players/ID/delete",
        "POST, /players/ID/remove-here",
        "POST, /players/ID/remove-elsewhere",
        "DELETE, /api/players/ID/devices/this",
        "DELETE, /api/players/ID/devices/others",
        "POST, /players/ID/face",
        "POST, /players/ID/pick"
    })
    void onlyAPlayersOwnDevicesCanSeeOrChangeThem(String method, String path) {
        device.post("/api/players", "{'name': 'Ana'}").expect(201);
        String body = "{\"name\": \"Eve\"}";
        SERVER.newDevice()
                .send(method, path.replace("ID", device.player("Ana")), body)
                .assertError(403, "not on this device");
        device.send(method, path.replace("ID", "nobody"), body).assertError(404, "no such player");
    }

    @Test
    void aPrivateLinkBringsAPlayerAndTheirUnfinishedGamesButNobodyElse() {
        String code = device.open("river", "{}", "Ana", "Ben");
        device.row(code, 0, 3);
        Bot phone = SERVER.newDevice();
        String link = link("Ana");
        assertThat(phone.get(link).body()).contains("Hello, Ana!");
        assertThat(phone.get("/api/players").expect(200)).isEmpty();

        assertThat(phone.post(link, "").status()).isEqualTo(303);
        assertThat(phone.player("Ana")).isEqualTo(device.player("Ana"));
        assertThat(phone.get("/").body()).contains("/t/" + code);
        phone.move(code, 0, 4, new RiverMove.Resign()).expect(200);
        phone.move(code, 1, 0, new RiverMove.Begin()).assertError(403, "another device");
    }

    @Test
    void aLinkAsksForANewNameIfItClashesAndStopsWorkingOnceReplaced() {
        device.open("river", "{}", "Ana", "Ben");
        Bot phone = SERVER.newDevice();
        phone.open("river", "{}", "ana");
        String old = link("Ana");
        String link = link("Ana");
        phone.post(old, "").assertError(404, "replaced");

        assertThat(phone.post(link, "").body()).contains("This device already has a player called Ana", "New name");
        assertThat(phone.submit(link, "name=Ben").body()).contains("Another of their devices");
        assertThat(phone.submit(link, "name=Ana+B").status()).isEqualTo(303);
        assertThat(phone.player("Ana B")).isEqualTo(device.player("Ana B")).isNotEqualTo(phone.player("ana"));
    }

    @Test
    void aLinkMergesItsPlayerWithTheirNamesakeAndKeepsWhatBothHaveOnce() {
        device.memorise(device.open("guess", "{}", "Ana"), 13);
        String deck = keepDeck(device, "Old");
        missACard(device, deck);
        Bot phone = SERVER.newDevice();
        phone.importFile(device.get(address(device, "Ana") + "/export.json").body())
                .expect(200);
        SERVER.moveClock(Duration.ofMinutes(1));
        missACard(phone, phone.get("/api/decks").expect(200).at("/0/id").asText());
        String drilled = keepDeck(phone, "New");
        missACard(phone, drilled);
        phone.memorise(phone.open("guess", "{}", "Ana"), 5);
        String unfinished = phone.open("river", "{}", "Ana");
        phone.row(unfinished, 0, 6);
        String link = link("Ana");

        assertThat(phone.get(link).body()).contains("Is that you?");
        assertThat(phone.submit(link, "merge=yes").status()).isEqualTo(303);
        phone.submit(link, "merge=yes");

        assertThat(phone.get("/api/players").expect(200))
                .isEqualTo(device.get("/api/players").expect(200));
        device.play(unfinished, 0, new RiverMove.Cross(List.of("farmer", "goose")));
        assertThat(device.progress("Ana").at("/guess/right").asInt()).isEqualTo(18);
        assertThat(phone.progress("Ana").at("/river/solved").asInt()).isEqualTo(1);
        JsonNode decks =
                device.get(address(device, "Ana") + "/export.json").expect(200).get("decks");
        assertThat(decks.findValuesAsText("name")).containsExactly("Old", "New");
        assertThat(decks.at("/0/answers")).hasSize(2);
        assertThat(device.get("/api/decks/" + drilled + "/drill")
                        .expect(200)
                        .at("/score/answered")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void trainingOnANewPhoneWithoutANameDoesNotLowerTheLevelThatIsBroughtToIt() {
        device.post("/api/players", "{'name': 'Ana'}").expect(201);
        train(device, "level=9&player=" + device.player("Ana"));
        Bot phone = SERVER.newDevice();
        train(phone, "player=1");

        assertThat(phone.get(link("Ana")).body()).contains("as Player 1. Is that you?");
        phone.submit(link("Ana"), "merge=yes");

        assertThat(phone.get("/api/players").expect(200).findValuesAsText("name"))
                .containsExactly("Ana");
        assertThat(phone.progress("Ana").at("/guess/games").asInt()).isEqualTo(2);
        assertThat(phone.progress("Ana").at("/guess/level").asInt()).isEqualTo(10);
        train(phone, "level=1&player=" + phone.player("Ana"));
        assertThat(phone.progress("Ana").at("/guess/level").asInt()).isEqualTo(2);
    }

    private static void train(Bot on, String form) {
        on.memorise(on.start("/train", form), 39);
    }

    @Test
    void aPlayerChoosesTheirFaceAndTheirTablesShowIt() {
        String code = device.open("river", "{}", "Ana");
        String face = "/players/" + device.player("Ana") + "/face";

        device.submit(face, "face=6").assertError(400, "from 0 to 5");
        device.submit(face, "face=4");

        assertThat(device.view(code).at("/seats/0/face").asInt()).isEqualTo(4);
    }

    private static String keepDeck(Bot on, String name) {
        return on.post("/api/decks", "{'player': 'Ana', 'name': '" + name + "', 'order': '4C 2H 7D 10S'}")
                .expect(201)
                .get("id")
                .asText();
    }

    private static void missACard(Bot on, String deck) {
        String drill = "/api/decks/" + deck + "/drill";
        JsonNode n =
                on.post(drill, "{'type': 'lesson', 'position': 1}").expect(200).get("n");
        on.post(drill + "/moves", "{'n': " + n + ", 'move': {'type': 'answer'}}")
                .expect(200);
    }

    @Test
    void namesakesStayApartIfTheyHaveMetOrAnotherDeviceWouldLoseItsPlayer() {
        Room room = new Room(SERVER, "river", "{}", 2).joinedBy("Ana");
        device.post(room.path("seats"), "{'name': 'Ana'}").expect(200);
        Bot rival = room.players.get(0);
        assertThat(rival.submit(link("Ana"), "merge=yes").body()).contains("played against each other");

        Bot tablet = SERVER.newDevice();
        tablet.post(link("Ana"), "");
        assertThat(tablet.submit(rival.link("Ana"), "merge=yes").body()).contains("on another device too");
        assertThat(tablet.player("Ana")).isEqualTo(device.player("Ana")).isNotEqualTo(rival.player("Ana"));
    }

    @Test
    void deletingAPlayerTakesEverythingOfTheirsAndNothingOfAnyoneElses() {
        String alone = device.open("guess", "{}", "Ana");
        device.memorise(alone, 3);
        String together = device.open("guess", "{}", "Ana", "Ben");
        device.memorise(together, 12);
        String unfinished = device.open("river", "{}", "Ana");
        String link = link("Ana");
        String ana = address(device, "Ana");

        device.send("DELETE", ana, "").expect(200);
        Stream.of(ana + "/progress", link, "/api/tables/" + alone, "/api/tables/" + unfinished)
                .forEach(gone -> device.get(gone).expect(404));
        assertThat(device.view(together).get("seats").findValuesAsText("name")).containsExactly("Someone", "Ben");
        assertThat(device.progress("Ben").at("/guess/right").asInt()).isEqualTo(6);
        assertThat(device.get(address(device, "Ben") + "/export.json").body()).doesNotContain("Ana");
    }

    @Test
    void progressAndExportsHoldNothingThatTheTableStillHides() {
        String duel = device.open("river", "{}", "Ana", "Ben");
        device.row(duel, 0, 7);
        String quiz = device.open("guess", "{}", "Ana");
        device.play(
                quiz,
                0,
                new GuessMove.Look(),
                new GuessMove.Ready(),
                new GuessMove.Deal(),
                GuessMove.Guess.of(Card.parse("AS")));

        JsonNode games =
                device.get(address(device, "Ana") + "/export.json").expect(200).get("games");
        assertThat(games.at("/0/result/crossings")).isEqualTo(Bot.json("[]"));
        assertThat(games.at("/1/result/piles")).isEqualTo(Bot.json("[]"));
        assertThat(games.at("/1/result/tries")).hasSize(1);
        String reviews = "/players/" + device.player("Ana") + "/games/";
        assertThat(device.get(reviews + duel).body())
                .contains("stay secret")
                .doesNotContain("class=\"crossings\"", "class=\"load\"");
        assertThat(device.get(reviews + quiz).body()).contains("stay face down").doesNotContain("card front");
    }

    @Test
    void theServerKeepsTheStudyClockAndPushesItsEnd() {
        String code = device.open("guess", "{'studySeconds': 600}", "Ana");
        device.play(code, 0, new GuessMove.Look());
        SERVER.moveClock(Duration.ofMinutes(10));
        assertThat(device.view(code).at("/state/phase").asText()).isEqualTo("deal");
        assertThat(device.get("/t/" + code + "/screen").body()).doesNotContain("card front");

        String brief = device.open("guess", "{'studySeconds': 1}", "Ana");
        try (Stream<JsonNode> events = device.events(brief)) {
            Iterator<String> phases = events.map(view -> view.at("/state/phase").asText())
                    .distinct()
                    .iterator();
            device.play(brief, 0, new GuessMove.Look());
            assertThat(List.of(phases.next(), phases.next(), phases.next()))
                    .containsExactly("facedown", "study", "deal");
        }
    }

    @Test
    void deletingARivalWhoNeverPlayedDoesNotHideAnAttemptForGood() {
        Bot family = SERVER.newDevice();
        String code = family.open("river", "{}", "Ana", "Ben");
        family.solve(code, 0);
        family.send("DELETE", "/api/players/" + family.player("Ben"), "").expect(200);
        assertThat(family.view(code).at("/state/attempts/0/crossings")).hasSize(7);
    }
}
