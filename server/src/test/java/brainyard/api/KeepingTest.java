package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.deck.Order;
import brainyard.player.ExportedDeck;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.Room;
import brainyard.support.SampleExport;
import brainyard.support.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** How much is kept, and for how long. */
class KeepingTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private final Bot device = SERVER.newDevice();

    @Test
    void oldTablesAtWhichNobodyEverMovedAreClearedAway() {
        SERVER.moveClock(Duration.ofDays(100));
        String openedByAWrongClock = device.open("river", "{}", "Ana");
        SERVER.moveClock(Duration.ofDays(-100));
        List<String> untouched = Stream.generate(() -> device.open("river", "{}", "Ana"))
                .limit(120)
                .toList();
        Room joined = new Room(SERVER, "guess", "{}", 40).joinedBy("Ben");
        String begun = device.open("river", "{}", "Ana");
        device.play(begun, 0, new RiverMove.Begin());
        Room ended = new Room(SERVER, "river", "{}", 40).joinedBy("Ben");
        ended.host.post(ended.path("end"), "").expect(200);
        String lastOld = device.open("river", "{}", "Ana");
        SERVER.moveClock(Duration.ofDays(2));
        String recent = device.open("river", "{}", "Ana");

        SERVER.close();
        SERVER.moveClock(Duration.ofDays(29));
        SERVER.start();
        assertThat(Stream.generate(() -> device.get("/").body()).anyMatch(home -> !home.contains(lastOld)))
                .isTrue();

        Stream.of(untouched.get(0), untouched.get(119), joined.code)
                .forEach(gone -> device.get("/api/tables/" + gone).expect(404));
        Stream.of(openedByAWrongClock, begun, ended.code, recent).forEach(device::view);
    }

    @Test
    void aDeviceHasRoomForSoManyPlayers() {
        for (int player = 0; player < 200; player++) {
            device.post("/api/players", "{'name': 'Pupil " + player + "'}").expect(201);
        }
        device.post("/api/players", "{'name': 'Ana'}").assertError(422, "200 players");
        device.post("/api/tables", "{'game': 'river', 'players': ['Ana']}").assertError(422, "200 players");
        device.open("river", "{}", "Pupil 7");
    }

    @Test
    void aPlayerCanBeOnSoManyDevices() {
        device.post("/api/players", "{'name': 'Ana'}").expect(201);
        String link = device.link("Ana");
        for (int more = 1; more < 50; more++) {
            assertThat(SERVER.newDevice().submit(link, "").status()).isEqualTo(303);
        }
        assertThat(SERVER.newDevice().submit(link, "").body()).contains("50 devices");
    }

    @Test
    void hintsComeToAnEndButAStoredGameThatIsPastItOpensAndCanBeGivenUp() {
        String code = device.open("river", "{}", "Ana");
        device.play(code, 0, new RiverMove.Begin());
        SERVER.close();
        SERVER.sql("""
            INSERT INTO log_entry WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 3100)
            SELECT id, n, 0, '{"type":"hint"}', created_at FROM counted, game_table WHERE code = '%s'
            """.formatted(code));
        SERVER.start();
        device.move(code, 0, 3101, new RiverMove.Hint()).assertError(422, "3,000");
        device.move(code, 0, 3101, new RiverMove.Resign()).expect(200);
    }

    @Test
    void aRuleThatRepeatsAnIdKeepsItOnce() {
        String puzzle =
                "{'cast': [{'id': 'a', 'rows': true}, {'id': 'b'}], 'boat': {'seats': 2}, 'rules': [{'type': 'harms', 'who': ['a'], 'whom': ['b'], 'unless': [%s'a']}]}";
        String code = device.open("river", "{'puzzle': " + puzzle.formatted("'a',".repeat(50_000)) + "}", "Ana");
        assertThat(device.view(code).at("/state/puzzle")).isEqualTo(Bot.json(puzzle.formatted("")));
    }

    @Test
    void ofACrowdThatRowedOnAndOnEachViewerIsSentTheirOwnCrossingsAndCanAskForAnothers() {
        Room room = new Room(SERVER, "river", "{'limit': 999}", 40).joinedBy(40);
        room.allAtOnce(seat -> room.play(seat, new RiverMove.Begin()));
        room.host.get(room.path("seats/1")).assertError(409, "secret until");
        SERVER.close();
        SERVER.sql("""
            INSERT INTO log_entry WITH RECURSIVE counted (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n < 40 * 998 - 1)
            SELECT id, 80 + n, n %% 40, '{"type":"cross","aboard":["farmer","goose"]}', created_at FROM counted, game_table WHERE code = '%s'
            """.formatted(room.code));
        SERVER.start();
        room.host.post(room.path("end"), "").expect(200);

        Bot.Answer own = room.players.get(3).get("/api/tables/" + room.code);
        assertThat(own.body()).hasSizeLessThan(100_000);
        assertThat(own.json().at("/state/attempts/3/crossings")).hasSize(998);
        assertThat(room.host.get(room.path("seats/39")).expect(200).at("/state/attempts/39/crossings"))
                .hasSize(998);
        assertThat(room.players.get(3).get("/t/" + room.code).body()).contains("not finished");
        assertThat(room.host.get("/t/" + room.code + "/replay?run=39").body())
                .contains("Pupil 39’s attempt", "<b>998</b>");
    }

    @Test
    void aDeviceHasRoomForSoManyDecksButAPlayerWithMoreMovesWholeToANewOne() {
        List<ExportedDeck> decks = IntStream.range(0, 501)
                .mapToObj(deck -> new ExportedDeck(
                        "deck" + deck, "Deck " + deck, Order.parse("4C 2H 7D 10S"), Map.of(), List.of()))
                .toList();
        device.importFile(SampleExport.of("Ana", List.of(), decks)).expect(200);
        assertThat(device.get("/api/decks").expect(200).findValuesAsText("name"))
                .isEqualTo(decks.stream().map(ExportedDeck::name).toList());
        assertThat(device.get("/decks").body()).contains("Deck 500");

        String newDeck = "{'player': 'Ben', 'name': 'Mine', 'order': '4C 2H 7D 10S'}";
        device.post("/api/decks", newDeck).assertError(422, "500 decks");
        String file = device.get("/api/players/" + device.player("Ana") + "/export.json")
                .body();
        device.importFile(file).expect(200);
        Bot other = SERVER.newDevice();
        other.post("/api/decks", newDeck).expect(201);
        other.importFile(file).assertError(422, "500 decks");
        assertThat(other.submit(device.link("Ana"), "").body()).contains("500 decks");
        assertThat(other.players()).containsExactly("Ben");
    }

    @Test
    void aDeviceHostsSoManyUnfinishedGames() {
        String first = new Room(device, SERVER.address(), "river", "{}", 2).code;
        SERVER.sql("""
          INSERT INTO game_table (code, game, rules_version, setup, seating, capacity, host, host_plays, created_at)
          WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 999)
          SELECT 'COPY' || n, game, rules_version, setup, seating, capacity, host, host_plays, created_at
          FROM counted, game_table WHERE code = '%s'
          """.formatted(first));
        String another = "{'game': 'river', 'players': [], 'seating': 'separate'}";
        device.post("/api/tables", another).assertError(422, "1,000 unfinished games");
        device.post("/api/tables/" + first + "/end", "").expect(200);
        device.post("/api/tables", another).expect(201);
    }
}
