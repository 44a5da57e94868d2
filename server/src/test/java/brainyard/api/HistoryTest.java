package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Bot;
import brainyard.support.Lives;
import brainyard.support.TestServer;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
    private static final Pattern GAME_LINK = Pattern.compile("/games/G(\\d{7})");

    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private final Bot device = SERVER.newDevice();

    /** Returns the player's id. Three games share each moment. */
    private String importPerfectGames(int games) {
        Lives life = new Lives();
        for (int game = 0; game < games; game++) {
            life.at(Instant.EPOCH.plusSeconds(game / 3)).play(Lives.settings(3, 13), false, Lives::truth);
        }
        return device.importFile(life.export("Ana")).expect(200).get("id").asText();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            60, 1,           Page 1 of 3, 59, 25
            60, 2,           Page 2 of 3, 34, 25
            60, 3,           Page 3 of 3,  9, 10
            60, 2147483647,  Page 3 of 3,  9, 10
            60, -2147483648, Page 1 of 3, 59, 25
            50, 3,           Page 2 of 2, 24, 25
            0,  2,           No games yet, 0,  0
            """)
    void theNearestPageListsItsGamesLatestFirst(int games, int page, String label, int latest, int listed) {
        String html = device.get("/players/" + importPerfectGames(games) + "/games?page=" + page)
                .body();
        assertThat(html).contains(label);
        assertThat(GAME_LINK.matcher(html).results().map(link -> Integer.valueOf(link.group(1))))
                .containsExactlyElementsOf(IntStream.range(0, listed)
                        .mapToObj(back -> latest - back)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"G0000009", "g0000000"})
    void aGameThatThePlayerLacksIsUnknown(String code) {
        String games = "/players/" + importPerfectGames(1) + "/games/";
        assertThat(device.get(games + "G0000000").status()).isEqualTo(200);
        assertThat(device.get(games + code).status()).isEqualTo(404);
    }

    @Test
    void aResultThatChangesInNothingButItsTextIsReadAgain() {
        String id = importPerfectGames(1);
        assertThat(device.get("/players/" + id + "/games/G0000000").body()).contains("each card for 4");
        SERVER.sql("UPDATE result SET detail = replace(detail, '156000', '195000') WHERE player_id = '" + id + "'");
        assertThat(device.get("/players/" + id + "/games/G0000000").body()).contains("each card for 5");
    }

    @Test
    void filesOfManyPiecesArriveWhole() {
        String export = "/api/players/" + importPerfectGames(300) + "/export.";
        assertThat(device.get(export + "json").expect(200).get("games")).hasSize(300);
        List<String> lines = device.get(export + "csv").body().lines().toList();
        assertThat(lines).hasSize(1 + 300 * 39).allMatch(line -> line.split(",", -1).length == 24);
    }
}
