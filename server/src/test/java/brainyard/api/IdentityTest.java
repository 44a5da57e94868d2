package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.river.RiverMove;
import brainyard.river.shelf.Shelf;
import brainyard.support.Bot;
import brainyard.support.Room;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A player is who they are, whatever they are called and whichever devices they are on. */
class IdentityTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private static final String PUZZLE = "campaign/" + Shelf.entries().get(3).id();

    private final Bot device = SERVER.newDevice();

    private String add(String name) {
        return device.post("/api/players", "{'name': '" + name + "'}")
                .expect(201)
                .get("id")
                .asText();
    }

    private List<String> seated(String code) {
        return device.view(code).get("seats").findValuesAsText("name");
    }

    @Test
    void aDeletedPlayerGivesUpAndTheOthersPlayOnWithTheirOwnOptions() {
        String code = device.open("guess", "{'positions': 6, 'rankOnly': [2]}", "Ana", "Ben", "Cy");
        device.play(code, 0, new GuessMove.Look(), new GuessMove.Ready(), new GuessMove.Deal());
        device.delete("Ana");

        assertThat(seated(code)).containsExactly("Someone", "Ben", "Cy");
        for (int seat : List.of(1, 2, 1, 2)) {
            device.play(code, seat, new GuessMove.Deal(), GuessMove.Guess.of(Card.parse("QH")));
        }
        assertThat(device.view(code).get("finished").asBoolean()).isTrue();
        assertThat(device.view(code).at("/state/resigned")).isEqualTo(Bot.json("[true, false, false]"));
        assertThat(device.post("/api/tables/" + code + "/rematch", "")
                        .expect(200)
                        .at("/state/rankOnly"))
                .isEqualTo(Bot.json("[1]"));

        device.delete("Ben");
        device.delete("Cy");
        device.get("/api/tables/" + code).expect(404);
    }

    @Test
    void aDuelGoesOnWhenTheOtherRowerIsDeleted() {
        String code = device.open("river", "{}", "Ana", "Ben");
        device.row(code, 0, 3);
        device.delete("Ana");
        assertThat(device.row(code, 1, 7).get("winners")).isEqualTo(Bot.json("[1]"));
    }

    @ParameterizedTest
    @CsvSource({
        "/train, player=ID",
        "/puzzles/play, source=new/easy&player=ID",
        "/play/guess, seats=1&name0=ana&known.ID=Ana"
    })
    void aStaleFormMeansTheSamePlayerAndNeverMakesAnother(String path, String fields) {
        String form = fields.replace("ID", add("Ana"));
        device.rename("Ana", "Anna");
        assertThat(seated(device.start(path, form))).containsExactly("Anna");

        device.delete("Anna");
        Bot.Answer refused = device.submit(path, form);
        assertThat(refused.status()).isEqualTo(409);
        assertThat(refused.body()).contains("has been deleted").doesNotContain("value=\"ana\"");
        assertThat(device.players()).isEmpty();
    }

    @Test
    void aStaleJoinFormMeansTheSamePlayer() {
        String form = "name=Ana&known." + add("Ana") + "=Ana";
        device.rename("Ana", "Anna");
        assertThat(seated(device.start("/t/" + new Room(SERVER, "river", "{}", 2).code + "/join", form)))
                .containsExactly("Anna");
        assertThat(device.players()).containsExactly("Anna");
    }

    @Test
    void aFormCannotSeatAnotherDevicesPlayer() {
        assertThat(SERVER.newDevice().submit("/train", "player=" + add("Ana")).status())
                .isEqualTo(409);
    }

    @Test
    void myProgressIsThatOfWhoeverJustPlayed() {
        String ana = add("Ana");
        String code = device.start("/play/guess", "seats=1&name0=&options.positions=4");
        device.memorise(code, 4);
        String unnamed = "/players/" + device.player("Player 1");
        assertThat(device.get("/progress").header("Location")).isEqualTo(unnamed);

        device.submit("/players/" + ana + "/pick", "picked=true");
        assertThat(device.get("/t/" + code).body()).contains("href=\"" + unnamed + "\"");
    }

    @Test
    void renamingPicksNobody() {
        device.open("river", "{}", "Ben");
        add("Ana");
        device.rename("Ben", "Benny");
        assertThat(device.get("/play/guess").body())
                .contains("name=\"name0\" value=\"Ana\"", "name=\"name1\" value=\"\"");
    }

    @Test
    void aBegunPuzzleIsItsOwnPlayersAndIsCarriedOnWithAndNotOpenedAgain() {
        String ana = add("Ana");
        String ben = add("Ben");
        String form = "source=" + PUZZLE + "&player=";
        String begun = device.start("/puzzles/play", form + ana);
        assertThat(device.get("/puzzles/" + PUZZLE).body()).contains("You have begun this one");
        assertThat(device.start("/puzzles/play", form + ana)).isEqualTo(begun);

        device.submit("/puzzles/soloist", "player=" + ben);
        assertThat(device.get("/puzzles/" + PUZZLE).body()).doesNotContain("You have begun this one");
        assertThat(List.of(
                        device.start("/puzzles/play", form + ben),
                        device.start("/puzzles/play", form + ana + "&player=" + ben)))
                .doesNotContain(begun);

        device.solve(begun, 0);
        assertThat(device.start("/puzzles/play", form + ana)).isNotEqualTo(begun);
        assertThat(device.start("/puzzles/play", "source=new/easy&player=" + ana))
                .isNotEqualTo(device.start("/puzzles/play", "source=new/easy&player=" + ana));
    }

    @Test
    void aPlayerLeavesABorrowedDeviceAndKeepsEverything() {
        Bot borrowed = SERVER.newDevice();
        String ana = "/api/players/" + add("Ana");
        borrowed.submit(device.link("Ana"), "");
        String hosted = borrowed.start("/play/river", "where=friend&name0=Ana");
        borrowed.row(hosted, 0, 2);

        borrowed.send("DELETE", ana + "/devices/this", "").expect(200);
        assertThat(borrowed.players()).isEmpty();
        assertThat(borrowed.get("/").body()).doesNotContain(hosted);
        assertThat(borrowed.view(hosted).at("/state/board").isNull()).isTrue();
        borrowed.post("/api/tables/" + hosted + "/end", "").assertError(403, "Only the host");
        assertThat(device.view(hosted).at("/state/attempts/0/moves").asInt()).isEqualTo(2);
    }

    @Test
    void removingAPlayerFromOtherDevicesAlsoCancelsTheLinkThatTheyUsed() {
        Bot borrowed = SERVER.newDevice();
        String ana = "/api/players/" + add("Ana");
        String link = device.link("Ana");
        borrowed.submit(link, "");

        device.send("DELETE", ana + "/devices/others", "").expect(200);
        borrowed.get(ana + "/progress").expect(403);
        borrowed.submit(link, "").assertError(404, "does not work");
        assertThat(device.players()).containsExactly("Ana");
    }

    @Test
    void aPlayerLeavesTheirOnlyDeviceOnlyWithALinkToComeBackBy() {
        String leave = "/api/players/" + add("Ana") + "/devices/this";
        device.send("DELETE", leave, "").assertError(409, "Make a private link first");
        String link = device.link("Ana");
        device.send("DELETE", leave, "").expect(200);
        assertThat(device.players()).isEmpty();
        device.submit(link, "");
        assertThat(device.players()).containsExactly("Ana");
    }

    @Test
    void aRematchThatRacesWithADeletionLeavesNobodyWaitingForSomeone() {
        for (int race = 0; race < 25; race++) {
            Room room = new Room(SERVER, "river", "{}", 2).joinedBy("Ana", "Ben");
            room.allAtOnce(seat -> room.play(seat, new RiverMove.Resign()));
            String ben = "/api/players/" + room.players.get(1).player("Ben");
            room.allAtOnce(seat -> (seat == 0
                            ? room.players.get(0).post(room.path("rematch"), "")
                            : room.players.get(1).send("DELETE", ben, ""))
                    .expect(200));

            JsonNode rematch = room.host.view(
                    room.host.view(room.code).at("/hosting/rematch").asText());
            assertThat(rematch.get("seats").findValuesAsText("doing")).containsOnlyOnce("awaited");
        }
    }

    @Test
    void aMoveThatRacesWithItsPlayersDeletionIsMadeOrRefusedAndIsNoFaultOfTheServers() {
        for (int race = 0; race < 25; race++) {
            String code = device.open("river", "{}", "Ana");
            String ana = "/api/players/" + device.player("Ana");
            CompletableFuture<Bot.Answer> deletion =
                    CompletableFuture.supplyAsync(() -> device.send("DELETE", ana, ""));
            assertThat(device.move(code, 0, 0, new RiverMove.Resign()).status()).isIn(200, 404);
            deletion.join().expect(200);
        }
    }

    @Test
    void aFriendWhoseHostHasGoneRunsTheRematch() {
        String code = device.start("/play/river", "where=friend&name0=Ana");
        Bot ben = SERVER.newDevice();
        ben.post("/api/tables/" + code + "/seats", "{'name': 'Ben'}").expect(200);
        ben.row(code, 1, 7);
        device.delete("Ana");
        assertThat(ben.post("/api/tables/" + code + "/rematch", "")
                        .expect(200)
                        .at("/hosting/host")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aGamesCardsAreOfferedAsADeckToWhoeverPlayedIt() {
        add("Ben");
        String code = device.open("guess", "{'positions': 4}", "Ana");
        device.memorise(code, 4);
        String offer = device.get("/t/" + code)
                .body()
                .replaceFirst("(?s).*href=\"(/decks/new[^\"]*)\".*", "$1")
                .replace("&amp;", "&");
        device.rename("Ana", "Anna");
        assertThat(device.get(offer).body()).contains("name=\"player\" value=\"Anna\"");
    }
}
