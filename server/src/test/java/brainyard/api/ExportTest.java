package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.deck.Order;
import brainyard.guess.GuessMove;
import brainyard.player.ExportedDeck;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.Lives;
import brainyard.support.SampleExport;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest {
    @RegisterExtension
    static final TestServer HOME = new TestServer();

    @RegisterExtension
    static final TestServer ABROAD = new TestServer();

    private final Bot device = HOME.newDevice();

    private static String export(Bot bot, String name, String format) {
        return bot.get("/api/players/" + bot.player(name) + "/export." + format).body();
    }

    private String playSomeGames(String name) {
        device.memorise(device.open("guess", "{'piles': 2, 'positions': 4, 'rankOnly': [0]}", name, "Ben"), 3);
        String duel = device.open("river", "{}", name, "Ben");
        device.row(duel, 0, 7);
        device.play(duel, 1, new RiverMove.Resign());
        return export(device, name, "json");
    }

    @Test
    void anExportImportsWholeOnAnotherServerAndASecondTimeAddsNothing() {
        String file = playSomeGames("Ana");
        Bot abroad = ABROAD.newDevice();
        JsonNode imported = abroad.importFile(file).expect(200);
        assertThat(imported.get("name").asText()).isEqualTo("Ana");
        assertThat(abroad.progress("Ana")).isEqualTo(device.progress("Ana"));
        assertThat(export(abroad, "Ana", "csv")).isEqualTo(export(device, "Ana", "csv"));
        assertThat(abroad.get("/players/" + abroad.player("Ana")).body())
                .contains("<td>Against Ben<br><small>Latest: Today</small></td><td>1</td>");

        abroad.send("PATCH", "/api/players/" + abroad.player("Ana"), "{\"name\": \"Anna\"}")
                .expect(200);
        assertThat(abroad.importFile("\uFEFF" + file).expect(200).get("id")).isEqualTo(imported.get("id"));
        assertThat(Bot.parse(export(abroad, "Anna", "json")).get("games"))
                .isEqualTo(Bot.parse(file).get("games"));
    }

    @Test
    void aFileThatWasEditedByHandMayHaveCommentsAndTrailingCommas() {
        String edited = "// Ana's games\n" + playSomeGames("Ana").replaceFirst("}$", ", /* the end */ }");
        Bot abroad = ABROAD.newDevice();

        abroad.importFile(edited).expect(200);

        assertThat(abroad.progress("Ana")).isEqualTo(device.progress("Ana"));
    }

    @Test
    void theWrongFileIsNamedForWhatItIs() {
        String json = playSomeGames("Ana");

        device.importFile("").assertError(400, "is empty");
        device.importFile(export(device, "Ana", "csv")).assertError(400, "the CSV copy");
        device.importFile(json.substring(0, json.indexOf("tries"))).assertError(400, "Its end is missing");
    }

    @Test
    void onItsOwnServerAnExportChangesNothingAndGivesAnotherDeviceOnlyACopy() {
        String file = playSomeGames("Ana");
        device.importFile(file).expect(200);
        Bot other = HOME.newDevice();
        assertThat(other.importFile(file).expect(200).get("id").asText()).isNotEqualTo(device.player("Ana"));
        assertThat(other.progress("Ana")).isEqualTo(device.progress("Ana"));
        assertThat(export(device, "Ana", "json")).isEqualTo(file);
    }

    @Test
    void aLaterExportCompletesAGameAndAnEarlierOneDoesNotUndoThat() {
        String code = device.open("guess", "{}", "Ana");
        GuessMove guess = GuessMove.Guess.of(Card.parse("AS"));
        device.play(code, 0, new GuessMove.Look(), new GuessMove.Ready(), new GuessMove.Deal(), guess);
        String earlier = export(device, "Ana", "json");
        device.play(code, 0, new GuessMove.Deal(), guess);
        Bot abroad = ABROAD.newDevice();
        Stream.of(earlier, export(device, "Ana", "json"), earlier)
                .forEach(file -> abroad.importFile(file).expect(200));
        assertThat(abroad.progress("Ana")).isEqualTo(device.progress("Ana"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            .{40}$                    | ``                       | not valid JSON
            brainyard-player          | other                    | not a Brainyard export
            "version":2               | "version":3,"more":1     | newer Brainyard
            "name":"Ana"              | "name":""                | name cannot be empty
            "name":"Ana"              | "name":"A","zone":"Mars" | time zone's name
            "game":"river"            | "game":"chess"           | games[1].game is not a game
            "playedAt":"[^"]*"        | "playedAt":"Tuesday"     | games[0].playedAt must be a time
            "code":"\\w+"             | "code":"AAAAAAAA"        | games[1] has the same code
            "tries":\\["A\\d          | "tries":["A9             | games[0].result: A try's position
            "tries":\\["[^"]*"        | "tries":["A1 QH"         | games[0].result.tries[0]: A try is
            "tries":\\["[^"]*",       | "tries":[                | number of tries
            "moves":7                 | "moves":8                | games[1].result: The crossings do not add up
            "aboard":\\["farmer"\\]   | "aboard":["goat"]        | not in the cast
            """)
    void aDamagedFileChangesNothingAndNamesTheFault(String pattern, String damage, String fault) {
        Bot abroad = ABROAD.newDevice();
        abroad.importFile(playSomeGames("Ana").replaceAll(pattern, damage)).assertError(400, fault);
        assertThat(abroad.get("/api/players").expect(200)).isEmpty();
    }

    @Test
    void aFileFarLargerThanOtherRequestsImports() {
        Lives life = new Lives();
        for (int game = 0; game < 400; game++) {
            life.play(Lives.settings(3, 13), false, Lives::truth);
        }
        assertThat(life.export("Ana")).hasSizeGreaterThan(300_000);
        device.importFile(life.export("Ana")).expect(200);
        assertThat(device.progress("Ana").at("/guess/right").asInt()).isEqualTo(400 * 39);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Zoë, "Z"    | Zoë, "Z"
            Player 1    | Player 1
            =1+1        | '=1+1
            @SUM(A1)    | '@SUM(A1)
            007         | '007
            May 5       | 'May 5
            """)
    void theCsvHasARowForEachTryAndAttemptWithNamesKeptAsText(String name, String cell) throws IOException {
        playSomeGames(name);
        String csv = export(device, name, "csv");
        assertThat(csv).startsWith("\uFEFFplayer,game,");
        try (CSVParser parser = CSVParser.parse(
                csv.substring(1), CSVFormat.EXCEL.builder().setHeader().get())) {
            List<CSVRecord> rows = parser.getRecords();
            assertThat(rows)
                    .allMatch(row -> row.isConsistent() && row.get("player").equals(cell));
            assertThat(rows).map(row -> row.get("game")).containsExactly("guess", "guess", "guess", "guess", "river");
            assertThat(rows.get(0).get("result")).isEqualTo("right");
            assertThat(rows.get(4).get("moves")).isEqualTo("7");
        }
    }

    @Test
    void aPlayerWhoIsRenamedAbroadComesHomeAsThemselvesWithTheirFace() {
        playSomeGames("Juan");
        device.post("/api/decks", "{'player': 'Juan', 'name': 'Mine', 'order': '4C 2H 7D 10S'}")
                .expect(201);
        device.submit("/players/" + device.player("Juan") + "/face", "face=4");
        Bot abroad = ABROAD.newDevice();
        assertThat(abroad.importFile(export(device, "Juan", "json")).expect(200).get("added"))
                .isEqualTo(Bot.json("{'games': 2, 'decks': 1}"));
        abroad.rename("Juan", "Juanito");
        assertThat(abroad.solve(abroad.open("river", "{}", "Juanito"), 0)
                        .at("/seats/0/face")
                        .asInt())
                .isEqualTo(4);

        JsonNode home = device.importFile(export(abroad, "Juanito", "json")).expect(200);
        assertThat(home.get("added")).isEqualTo(Bot.json("{'games': 1, 'decks': 0}"));
        assertThat(device.players()).containsExactly("Juan", "Ben");
        assertThat(device.get("/api/decks").expect(200)).hasSize(1);
    }

    @Test
    void aPlayerWhoWasMergedIsStillKnownByTheFileOfEitherHalf() {
        device.open("river", "{}", "Ana");
        Bot phone = HOME.newDevice();
        phone.solve(phone.open("river", "{}", ""), 0);
        String unnamed = export(phone, "Player 1", "json");
        phone.submit(device.link("Ana"), "merge=yes");
        assertThat(phone.importFile(unnamed).expect(200).get("name").asText()).isEqualTo("Ana");
    }

    @Test
    void theUnnamedAreNeverMergedByNameButANamesakeIs() {
        Bot abroad = ABROAD.newDevice();
        abroad.open("river", "{}", "", "Ben");
        String file = playSomeGames("Player 1");
        for (int time = 0; time < 2; time++) {
            assertThat(abroad.importFile(file).expect(200).get("name").asText()).isEqualTo("Player 2");
        }
        abroad.importFile(export(device, "Ben", "json")).expect(200);

        assertThat(abroad.players()).containsExactly("Player 1", "Ben", "Player 2");
        assertThat(Stream.of("Player 1", "Ben", "Player 2")
                        .map(name -> abroad.progress(name).at("/river/games").asInt()))
                .containsExactly(0, 1, 1);
    }

    @Test
    void anImportedRivalWhoIsRenamedOrDeletedIsSoInTheOthersGamesButAStrangersCopyChangesNothing() {
        String ana = playSomeGames("Ana");
        Bot abroad = ABROAD.newDevice();
        Bot stranger = ABROAD.newDevice();
        abroad.importFile(ana).expect(200);
        List.of(abroad, stranger)
                .forEach(each -> each.importFile(export(device, "Ben", "json")).expect(200));
        String page = "/players/" + abroad.player("Ana");
        stranger.delete("Ben");
        assertThat(abroad.get(page).body()).contains("Against Ben<");

        abroad.rename("Ben", "Benny");
        String duel = abroad.open("river", "{}", "Ana", "Benny");
        abroad.row(duel, 0, 7);
        abroad.play(duel, 1, new RiverMove.Resign());
        assertThat(abroad.get(page).body())
                .containsPattern("Against Benny<.*</small></td><td>2</td>")
                .doesNotContain("Against Ben<");
        assertThat(Bot.parse(export(abroad, "Ana", "json")).get("games").findValuesAsText("name"))
                .containsOnly("Benny");

        abroad.delete("Benny");
        abroad.importFile(ana).expect(200);
        assertThat(abroad.get(page).body() + export(abroad, "Ana", "json")).doesNotContain("Ben");
    }

    @Test
    void deletingADeckLeavesTheStreakAsItWasHereAndInTheFile() {
        String file = SampleExport.json().replace("2026-03-16", "2026-03-13");
        device.importFile(file).expect(200);
        Function<Bot, String> days =
                at -> at.get("/players/" + at.player("Imported")).body().replaceFirst("(?s).*(Best[^<]*days?).*", "$1");
        assertThat(days.apply(device)).contains("3 days");

        device.send(
                        "DELETE",
                        "/api/decks/"
                                + device.get("/api/decks")
                                        .expect(200)
                                        .at("/0/id")
                                        .asText(),
                        "")
                .expect(200);
        Bot abroad = ABROAD.newDevice();
        abroad.importFile(export(device, "Imported", "json")).expect(200);
        assertThat(List.of(device, abroad)).map(days).allMatch(best -> best.contains("3 days") && best.length() < 50);
    }

    @Test
    void aLongFileWhoseLastDeckClashesChangesNothing() {
        String file = SampleExport.json();
        device.importFile(file).expect(200);
        JsonNode before = device.progress("Imported");
        Lives life = new Lives();
        IntStream.range(0, 700).forEach(game -> life.play(Lives.settings(3, 13), false, Lives::truth));
        ExportedDeck other = new ExportedDeck("deck", "Mine", Order.parse("4C 2H 7D 9S"), Map.of(), List.of());

        device.importFile(SampleExport.of("Imported", life.history().games(), List.of(other)))
                .assertError(409, "other cards");
        assertThat(device.progress("Imported")).isEqualTo(before);
    }
}
