package brainyard.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.Puzzles;
import brainyard.support.Room;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeparateTablesTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private static List<String> names(JsonNode view) {
        return view.get("seats").findValuesAsText("name");
    }

    @Test
    void aChallengersAttemptStaysHiddenUntilTheFriendHasPlayed() {
        Bot ana = SERVER.newDevice();
        String code = ana.post("/api/tables", "{'game': 'river', 'seating': 'separate', 'players': ['Ana']}")
                .expect(201)
                .get("code")
                .asText();
        ana.row(code, 0, 1);
        ana.move(code, 0, 2, new RiverMove.Hint()).assertError(422, "alone");
        ana.play(
                code,
                0,
                Puzzles.CLASSIC_SOLUTION.stream()
                        .skip(1)
                        .map(RiverMove.Cross::new)
                        .toArray());

        Bot ben = SERVER.newDevice();
        String typed = URLEncoder.encode(
                " " + code.substring(0, 3).toLowerCase(Locale.ROOT) + " - " + code.substring(3), UTF_8);
        assertThat(ben.get("/join?code=" + typed).header("Location")).isEqualTo("/t/" + code);
        JsonNode joined =
                ben.post("/api/tables/" + code + "/seats", "{'name': 'Ben'}").expect(200);
        assertThat(joined.get("open").asBoolean()).isFalse();
        assertThat(joined.at("/state/attempts/0"))
                .isEqualTo(Bot.json("{'status': 'solved', 'moves': 7, 'helped': false}"));

        assertThat(ben.row(code, 1, 7).at("/state/attempts/0/crossings")).hasSize(7);
        assertThat(ana.view(code).get("winners")).isEqualTo(Bot.json("[0, 1]"));
    }

    @Test
    void aDeviceHasOneSeatAndJoinersOfOneNameAreToldApart() {
        Room room = new Room(SERVER, "guess", "{}", 5).joinedBy("Ana", "ana", "", "");
        assertThat(names(room.host.view(room.code))).containsExactly("Ana", "ana 2", "Player 1", "Player 4");
        Bot first = room.players.get(0);
        room.play(0, new GuessMove.Look(), new GuessMove.Ready());
        assertThat(first.post(room.path("seats"), "{'name': 'ANA'}")
                        .expect(200)
                        .at("/state/piles/0/0")
                        .isNull())
                .isTrue();
        first.post(room.path("seats"), "{'name': 'Eve'}").assertError(409, "already has a seat");
        first.move(room.code, 0, 2, new GuessMove.Look()).assertError(422, "stay face down");
        first.move(room.code, 1, 0, new GuessMove.Look()).assertError(403, "another device");
        room.joinedBy("Cy");
        SERVER.newDevice().post(room.path("seats"), "{'name': 'Di'}").assertError(409, "closed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'seating': 'separate', 'players': ['A', 'B']         | host's name or nobody
            'seating': 'separate', 'players': [], 'capacity': 41 | from 2 to 40
            'players': ['A'], 'capacity': 2                      | Only a table with separate seating
            """)
    void aMalformedSeparateTableIsRefused(String fields, String cause) {
        SERVER.newDevice()
                .post("/api/tables", "{'game': 'river', " + fields + "}")
                .assertError(400, cause);
    }

    @Test
    void onlyTheHostClosesAndDropsAndADropCountsAsResigning() {
        Room room = new Room(SERVER, "river", "{}", 40).joinedBy("Ana", "Ben");
        Bot ana = room.players.get(0);
        ana.row(room.code, 0, 7);
        ana.post(room.path("close"), "").assertError(403, "Only the host");
        ana.send("DELETE", room.path("seats/1"), "").assertError(403, "Only the host");
        room.host.send("DELETE", room.path("seats/0"), "").assertError(422, "over");
        room.host.send("DELETE", room.path("seats/2"), "").assertError(404, "no such seat");
        room.host.post(room.path("advance"), "").assertError(422, "Drop a player");

        assertThat(room.host
                        .send("DELETE", room.path("seats/1"), "")
                        .expect(200)
                        .get("finished")
                        .asBoolean())
                .isFalse();
        assertThat(room.host.get("/").body()).contains(room.code);
        assertThat(room.host.get("/t/" + room.code).body()).contains("Show the result");
        assertThat(ana.get("/t/" + room.code).body()).contains("once the host ends the game");
        assertThat(room.host.post(room.path("close"), "").expect(200).get("winners"))
                .isEqualTo(Bot.json("[0]"));
        assertThat(room.players.get(1).progress("Ben").get("river")).isEqualTo(Bot.json("{'games': 1, 'solved': 0}"));
    }

    @Test
    void theHostEndsARiverGameAtOnceAndThoseWhoWereTooSlowComeToTheRematch() {
        Room room = new Room(SERVER, "river", "{}", 40).joinedBy("Ana", "Ben", "Cy");
        room.players.get(0).row(room.code, 0, 7);
        room.players.get(1).row(room.code, 1, 3);

        JsonNode ended = room.host.post(room.path("end"), "").expect(200);

        assertThat(ended.get("winners")).isEqualTo(Bot.json("[0]"));
        assertThat(ended.at("/state/attempts").findValuesAsText("status")).containsExactly("solved", "lost", "lost");
        assertThat(ended.get("seats").findValuesAsText("doing")).containsExactly("done", "cut-off", "cut-off");
        assertThat(room.players.get(1).get("/t/" + room.code).body())
                .contains("before you had finished", "not finished");
        assertThat(room.host.post(room.path("end"), "").expect(200)).isEqualTo(ended);
        assertThat(names(room.host.post(room.path("rematch"), "").expect(200))).containsExactly("Ana", "Ben", "Cy");
    }

    @Test
    void aPlayerEndsARiverGameThatItsHostHasLeftForThreeDays() {
        Room room = new Room(SERVER, "river", "{}", 40).joinedBy("Ana", "Ben");
        Bot ana = room.players.get(0);
        ana.row(room.code, 0, 7);

        SERVER.moveClock(Duration.ofHours(71));
        ana.post(room.path("end"), "").assertError(403, "3 days");
        assertThat(ana.get("/t/" + room.code).body()).doesNotContain("End the game");
        SERVER.moveClock(Duration.ofHours(1));
        SERVER.newDevice().post(room.path("end"), "").assertError(403, "Only the host");
        assertThat(ana.get("/t/" + room.code).body()).contains("End the game");
        ana.post(room.path("end"), "").expect(200);

        SERVER.close();
        SERVER.start();
        assertThat(ana.view(room.code).at("/state/attempts/0/crossings")).hasSize(7);
        assertThat(ana.get("/t/" + room.code).body()).contains("Ana wins!", "start a game of your own");
    }

    @Test
    void guessWhatEndsEarlyWithTheScoresAsTheyStandAndCountsAsNoWholeGame() {
        Room room = new Room(SERVER, "guess", "{}", 40).joinedBy("Ana", "Ben");
        JsonNode piles = room.study();
        room.deal();
        room.play(0, room.answer(piles, true));
        room.play(1, room.answer(piles, false));
        room.deal();
        room.play(1, room.answer(piles, true));
        SERVER.moveClock(Duration.ofMinutes(5));
        room.players.get(1).post(room.path("end"), "").assertError(403, "3 days");

        JsonNode ended = room.host.post(room.path("end"), "").expect(200);

        assertThat(ended.get("winners")).isEqualTo(Bot.json("[0]"));
        assertThat(ended.at("/state/scores")).isEqualTo(Bot.json("[1, -1]"));
        JsonNode progress = room.players.get(0).progress("Ana").get("guess");
        assertThat(Stream.of("games", "right").map(field -> progress.get(field).asInt()))
                .containsExactly(0, 1);
    }

    @Test
    void guessWhatThatEndsBeforeAnyCardIsShownHasNoWinner() {
        Room room = new Room(SERVER, "guess", "{}", 40).joinedBy("Ana", "Ben");
        room.play(0, new GuessMove.Look());

        assertThat(room.host.post(room.path("end"), "").expect(200).get("winners"))
                .isEmpty();
        assertThat(room.players.get(0).get("/t/" + room.code).body()).contains("before you had finished", "No winner");
    }

    @Test
    void aPlayerIsOfferedTheEndOfAGuessWhatThatHasBeenAbandoned() {
        Room room = new Room(SERVER, "guess", "{}", 2).joinedBy("Ana", "Ben");
        Bot ben = room.players.get(1);
        assertThat(ben.get("/t/" + room.code).body()).doesNotContain("End the game");

        SERVER.moveClock(Duration.ofDays(3));

        assertThat(ben.get("/t/" + room.code).body()).contains("End the game");
    }

    @Test
    void eachKeepsTheirFaceUnlessSomeoneSeatedEarlierHasIt() {
        Room room = new Room(SERVER, "river", "{}", 40).joinedBy("Ana", "Ben", "Cy", "Di");
        Bot ben = room.players.get(1);

        ben.submit("/players/" + ben.player("Ben") + "/face", "face=2");

        assertThat(room.host.view(room.code).get("seats").findValuesAsText("face"))
                .containsExactly("0", "2", "1", "3");
    }

    @ParameterizedTest
    @CsvSource({"river, close", "guess, close", "river, end", "guess, end"})
    void closingOrEndingAnEmptyTableCancelsIt(String game, String action) {
        Room room = new Room(SERVER, game, "{}", 40);

        assertThat(room.host
                        .post(room.path(action), "")
                        .expect(200)
                        .get("finished")
                        .asBoolean())
                .isTrue();
        assertThat(room.host.get("/t/" + room.code).body()).contains("cancelled");
        assertThat(room.host.get("/").body()).doesNotContain(room.code);
    }

    @Test
    void noCardAndNoScoreShowsUntilAllHaveAnsweredAndTheLastResultStaysInSight() {
        Room room = new Room(SERVER, "guess", "{}", 40).joinedBy("Ana", "Ben");
        room.players.get(0).move(room.code, 0, 0, new GuessMove.Deal()).assertError(422, "study them first");
        JsonNode piles = room.study();
        assertThat(room.deal().get("open").asBoolean()).isFalse();
        JsonNode waiting = room.play(0, room.answer(piles, true));
        assertThat(waiting.at("/state/scores")).isEqualTo(Bot.json("[0, 0]"));
        assertThat(waiting.at("/state/last").isNull()).isTrue();
        assertThat(room.players.get(0).progress("Ana").at("/guess/right").asInt())
                .isZero();
        room.players.get(0).move(room.code, 0, 4, room.answer(piles, false)).assertError(422, "You have answered");

        assertThat(room.play(1, room.answer(piles, false)).at("/state/scores")).isEqualTo(Bot.json("[1, -1]"));
        assertThat(room.deal().at("/state/last/right").asBoolean(true)).isFalse();
        assertThat(room.players.get(0).view(room.code).at("/state/last/right").asBoolean())
                .isTrue();
    }

    @Test
    void theHostMovesAWaitingTableOnAndSoCanAnyPlayerAfterFiveMinutes() {
        Room room = new Room(SERVER, "guess", "{}", 40).joinedBy("Ana", "Ben");
        Bot ana = room.players.get(0);
        JsonNode piles = room.play(0, new GuessMove.Look()).at("/state/piles");
        assertThat(room.host
                        .post(room.path("advance"), "")
                        .expect(200)
                        .at("/state/phase")
                        .asText())
                .isEqualTo("deal");
        String step = room.host
                .post(room.path("advance"), "")
                .expect(200)
                .at("/state/apart/step")
                .asText();
        room.play(0, room.answer(piles, true));

        ana.post(room.path("advance"), "").assertError(403, "5 minutes");
        SERVER.moveClock(Duration.ofMinutes(5));
        SERVER.newDevice().post(room.path("advance"), "").assertError(403, "Only the host");
        assertThat(ana.post(room.path("advance"), "").expect(200).at("/state/scores"))
                .isEqualTo(Bot.json("[1, 0]"));
        room.host.post(room.path("advance?step=" + step), "").assertError(422, "already moved on");
    }

    @Test
    void nobodyWaitsOutTheSameAbsentPlayerTwiceUnlessTheyHaveComeBack() {
        Room room = new Room(SERVER, "guess", "{'piles': 3}", 40).joinedBy("Ana", "Ben", "Cy");
        Bot ana = room.players.get(0);
        JsonNode piles = room.study();
        room.deal();
        room.play(0, room.answer(piles, true));
        room.play(1, room.answer(piles, true));
        SERVER.moveClock(Duration.ofMinutes(5));
        ana.post(room.path("advance"), "").expect(200);
        SERVER.close();
        SERVER.start();

        room.play(0, room.answer(piles, true));
        ana.post(room.path("advance"), "").assertError(403, "5 minutes");
        room.play(1, room.answer(piles, true));
        assertThat(ana.get("/t/" + room.code).body()).contains("Show the card");
        ana.post(room.path("advance"), "").expect(200);

        room.allAtOnce(seat -> room.play(seat, GuessMove.Guess.of(Card.parse("QH"))));
        room.deal();
        room.play(0, room.answer(piles, true));
        room.play(1, room.answer(piles, true));
        assertThat(ana.get("/t/" + room.code).body()).doesNotContain("Show the card");
        ana.post(room.path("advance"), "").assertError(403, "5 minutes");
    }

    @Test
    void nobodyWaitsForAPlayerWhoIsDroppedOrDeleted() {
        Room room = new Room(SERVER, "guess", "{}", 40).joinedBy("Ana", "Ben", "Cy");
        JsonNode piles = room.study();
        room.deal();
        room.play(0, room.answer(piles, true));
        room.host.send("DELETE", room.path("seats/1"), "").expect(200);
        Bot cy = room.players.get(2);
        cy.send("DELETE", "/api/players/" + cy.player("Cy"), "").expect(200);

        JsonNode view = room.host.view(room.code);
        assertThat(names(view)).containsExactly("Ana", "Ben", "Someone");
        assertThat(view.at("/state/scores/0").asInt()).isEqualTo(1);
        assertThat(room.host.get("/t/" + room.code).body())
                .contains("dropped", "12 tries left")
                .doesNotContain("gave up");
        assertThat(room.deal().at("/state/dealer").asInt()).isZero();
    }

    @Test
    void aLateAnswerLandsOnNoOtherQuestionAndAMissedTryDoesNotUnfinishAGame() {
        Room room = new Room(SERVER, "guess", "{'piles': 2, 'positions': 4}", 40).joinedBy("Ben");
        Bot ben = room.players.get(0);
        JsonNode piles = room.study();
        JsonNode asked = room.deal();
        GuessMove late = GuessMove.Guess.of(Card.parse("QH"))
                .at(Optional.of(asked.at("/state/apart/step").asText()));
        room.host.post(room.path("advance"), "").expect(200);
        ben.move(room.code, 0, asked.at("/seats/0/n").asInt(), late).assertError(422, "too late");

        for (int tries = 1; tries < 8; tries++) {
            if (tries % 2 == 0) {
                room.deal();
            }
            room.play(0, room.answer(piles, true));
        }
        assertThat(ben.progress("Ben").at("/guess/games").asInt()).isEqualTo(1);
        assertThat(ben.progress("Ben").at("/guess/right").asInt()).isEqualTo(7);
    }

    @Test
    void aDeviceThatIsReadyGetsNoSecondLookByChangingItsPlayers() {
        Room room = new Room(SERVER, "guess", "{}", 40).joinedBy("Ana", "Ben");
        Bot ana = room.players.get(0);
        Bot ben = room.players.get(1);
        room.play(0, new GuessMove.Look());
        room.play(1, new GuessMove.Look(), new GuessMove.Ready());
        String link = ana.post("/api/players/" + ana.player("Ana") + "/link", "")
                .json()
                .get("link")
                .asText();
        assertThat(ben.post(URI.create(link).getPath(), "").status()).isEqualTo(303);
        assertThat(ben.view(room.code).at("/state/piles/0/0").isNull()).isTrue();

        ben.send("DELETE", "/api/players/" + ben.player("Ben"), "").expect(200);
        ben.post(room.path("seats"), "{'name': 'Ben'}").assertError(409, "has had a seat");
        assertThat(ben.view(room.code).at("/state/piles/0/0").isNull()).isTrue();
    }

    @Test
    void aResultStaysOnTheHomePageUntilItHasBeenSeen() {
        Room room = new Room(SERVER, "river", "{}", 2).joinedBy("Ana", "Ben");
        Bot ana = room.players.get(0);
        ana.solve(room.code, 0);

        room.players.get(1).solve(room.code, 1);
        assertThat(ana.get("/").body()).contains("see who won", room.code);
        assertThat(room.players.get(1).get("/").body()).doesNotContain(room.code);
        SERVER.moveClock(Duration.ofDays(8));
        assertThat(List.of(ana, room.host))
                .allSatisfy(away -> assertThat(away.get("/").body()).contains("see who won", room.code));
        room.host.get("/t/" + room.code);
        assertThat(room.host.get("/").body()).doesNotContain(room.code);
        assertThat(ana.get("/").body()).contains(room.code);
        ana.get("/t/" + room.code);
        assertThat(ana.get("/").body()).doesNotContain(room.code);
        String games = "/players/" + ana.player("Ana") + "/games/";
        assertThat(ana.get(games + room.code).body()).contains("/t/" + room.code);
        ana.get(games + "AAAAAAAA").assertError(404, "no game with that code");
    }

    @Test
    void eachStudyClockIsThePlayersOwn() {
        Room room = new Room(SERVER, "guess", "{'studySeconds': 60}", 2).joinedBy("Ana", "Ben");
        room.play(0, new GuessMove.Look());
        SERVER.moveClock(Duration.ofSeconds(40));
        room.play(1, new GuessMove.Look());
        SERVER.moveClock(Duration.ofSeconds(30));
        assertThat(room.players)
                .map(player -> player.view(room.code).at("/state/piles/0/0").isNull())
                .containsExactly(true, false);
    }

    @Test
    void thereIsOneRematchWhichSeatsEveryoneWhoStayedAndIsOpenToLatecomers() {
        Room room = new Room(SERVER, "river", "{}", 40).joinedBy("Ana", "Ben", "Cy");
        room.host.post(room.path("rematch"), "").assertError(409, "until this game is finished");
        room.play(0, new RiverMove.Resign());
        room.play(2, new RiverMove.Resign());
        room.host.send("DELETE", room.path("seats/1"), "");
        room.host.post(room.path("close"), "");
        room.players.get(0).post(room.path("rematch"), "").assertError(403, "Only the host");

        JsonNode rematch = room.host.post(room.path("rematch"), "").expect(200);
        String code = rematch.get("code").asText();
        assertThat(names(rematch)).containsExactly("Ana", "Cy");
        assertThat(room.host
                        .post(room.path("rematch"), "")
                        .expect(200)
                        .get("code")
                        .asText())
                .isEqualTo(code);
        SERVER.close();
        SERVER.start();
        assertThat(room.players.get(2).view(room.code).at("/hosting/rematch").asText())
                .isEqualTo(code);
        room.players.get(2).row(code, 1, 1);
        SERVER.newDevice()
                .post("/api/tables/" + code + "/seats", "{'name': 'Di'}")
                .expect(200);
    }

    @Test
    void fortyDevicesRowAtOnce() {
        Room room = new Room(SERVER, "river", "{}", 40).joinedBy(40);
        room.allAtOnce(seat -> {
            room.play(seat, new RiverMove.Begin());
            if (seat > 0) {
                room.play(seat, new RiverMove.Cross(List.of("farmer")));
            }
            room.play(
                    seat,
                    Puzzles.CLASSIC_SOLUTION.stream().map(RiverMove.Cross::new).toArray());
        });
        assertThat(room.host.view(room.code).get("winners")).isEqualTo(Bot.json("[0]"));
        assertThat(room.players.get(39).progress("Pupil 39").get("river"))
                .isEqualTo(Bot.json("{'games': 1, 'solved': 1}"));
        assertThat(room.players.get(39).get("/t/" + room.code + "/review").body())
                .contains("<h2>Pupil 39</h2>", "<h2>Pupil 0</h2>");
        assertThat(room.players
                        .get(39)
                        .get("/players/" + room.players.get(39).player("Pupil 39"))
                        .body())
                .doesNotContain("Head to head");
    }

    @Test
    void fortyDevicesAnswerAtOnceAndEachResultGoesToItsOwnProgress() {
        Room room = new Room(SERVER, "guess", "{}", 40).joinedBy(40);
        JsonNode piles = room.study();
        for (int deal = 0; deal < 13; deal++) {
            room.deal();
            int rightFrom = deal * 3;
            room.allAtOnce(seat -> room.play(seat, room.answer(piles, seat >= rightFrom)));
        }
        assertThat(room.host.view(room.code).get("winners")).isEqualTo(Bot.json("[36, 37, 38, 39]"));
        assertThat(room.players.get(35).get("/t/" + room.code).body())
                .contains("You came 5th of 40.", "4 players share first place");
        JsonNode progress = room.players.get(4).progress("Pupil 4").get("guess");
        assertThat(Stream.of("games", "right", "wrong")
                        .map(field -> progress.get(field).asInt()))
                .containsExactly(1, 2, 11);
    }

    @Test
    void nobodyIsPlacedWithoutATryAndTheResultIsInOrderOfPlace() {
        Room room = new Room(SERVER, "guess", "{'positions': 4}", 3).joinedBy("Ana", "Ben", "Cy");
        JsonNode piles = room.study();
        for (int deal = 0; deal < 4; deal++) {
            room.deal();
            room.play(1, room.answer(piles, false));
            room.play(2, room.answer(piles, deal == 0));
            room.host.post(room.path("advance"), "").expect(200);
        }
        JsonNode over = room.host.view(room.code);
        assertThat(over.at("/state/scores")).isEqualTo(Bot.json("[0, -4, -2]"));
        assertThat(over.get("winners")).isEqualTo(Bot.json("[2]"));
        assertThat(room.host.get("/t/" + room.code).body())
                .containsSubsequence("Cy wins!", "1st", "<b>Cy</b>", "2nd", "<b>Ben</b>", "<b>Ana</b>", "No answers")
                .doesNotContain("3rd");
    }

    @Test
    void aGameFromNewerRulesIsRefusedInWords() {
        Room room = new Room(SERVER, "guess", "{}", 2);
        SERVER.close();
        SERVER.sql("UPDATE game_table SET rules_version = 99 WHERE code = '" + room.code + "'");
        SERVER.start();
        room.host.get("/api/tables/" + room.code).assertError(409, "newer Brainyard");
    }

    @Test
    void aJoinerChoosesRanksOnlyAndKeepsItThroughARestartAndARematchWithFewerSeats() {
        Room room = new Room(SERVER, "guess", "{}", 40).joinedBy("Ana", "Ben");
        Bot cy = SERVER.newDevice();
        cy.post(room.path("seats"), "{'name': 'Cy', 'options': ['easy']}").assertError(422, "rankOnly");
        cy.submit("/t/" + room.code + "/join", "name=Cy&option=rankOnly");
        SERVER.close();
        SERVER.start();
        assertThat(cy.view(room.code).at("/state/rankOnly")).isEqualTo(Bot.json("[2]"));

        room.players.get(0).delete("Ana");
        room.host.post(room.path("end"), "").expect(200);
        JsonNode rematch = room.host.post(room.path("rematch"), "").expect(200);
        assertThat(names(rematch)).containsExactly("Ben", "Cy");
        assertThat(rematch.at("/state/rankOnly")).isEqualTo(Bot.json("[1]"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://192.168.1.5:8080/t/%s",
                "Come and play! https://games.example/t/%s/review?run=1 .",
                "games.example/join?code=%s"
            })
    void aPastedLinkIsTakenForItsCode(String pasted) {
        Room room = new Room(SERVER, "river", "{}", 2);
        assertThat(room.host
                        .get("/join?code=" + URLEncoder.encode(pasted.formatted(room.code), UTF_8))
                        .header("Location"))
                .isEqualTo("/t/" + room.code);
    }

    @Test
    void everyoneIsShownTheCardOfTheLastTry() {
        Room room = new Room(SERVER, "guess", "{'positions': 4}", 2).joinedBy("Ana", "Ben");
        JsonNode piles = room.study();
        for (int deal = 0; deal < 4; deal++) {
            room.deal();
            room.play(0, room.answer(piles, true));
            room.play(1, room.answer(piles, false));
        }
        String last = "was the "
                + Card.parse(room.host.view(room.code).at("/state/last/card").asText())
                        .spoken();
        assertThat(room.host.get("/t/" + room.code).body()).contains(last);
        assertThat(room.players.get(0).get("/t/" + room.code).body()).contains(last, "You were right");
    }

    @Test
    void aFirstJoinWhoseReplyIsLostCanBeSentAgain() {
        Room room = new Room(SERVER, "river", "{}", 2).joinedBy("Ana");
        Bot phone = SERVER.newDevice();
        phone.get("/t/" + room.code);
        // The reply goes to a copy of the device, so the phone never gets its cookie.
        phone.at(SERVER.address()).submit("/t/" + room.code + "/join", "name=Ben");
        phone.submit("/t/" + room.code + "/join", "name=Ben");
        assertThat(phone.row(room.code, 1, 1).at("/state/attempts/1/moves").asInt())
                .isEqualTo(1);
    }

    @Test
    void aDeviceWhosePlayerWasDeletedIsToldWhyItCannotJoinAgain() {
        Room room = new Room(SERVER, "guess", "{}", 40).joinedBy("Ana");
        Bot ana = room.players.get(0);
        ana.delete("Ana");
        assertThat(ana.submit("/t/" + room.code + "/join", "name=Ana").header("Location"))
                .isEqualTo("/t/" + room.code);
        assertThat(ana.get("/t/" + room.code).body()).contains("only one seat").doesNotContain("Your name");
        assertThat(room.host.get("/t/" + room.code).body())
                .contains("Cancel this game")
                .doesNotContain("Everyone here");
    }
}
