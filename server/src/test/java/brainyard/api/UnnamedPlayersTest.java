package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Bot;
import brainyard.support.TestServer;
import brainyard.text.Language;
import brainyard.text.PlayerText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Someone who gives no name is kept as a number, and worded for each viewer. */
class UnnamedPlayersTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private static Bot afterADuel() {
        Bot device = SERVER.newDevice();
        String code = device.open("river", "{}", "", "");
        device.solve(code, 0);
        device.solve(code, 1);
        return device;
    }

    private static void assertNoEnglishIsStored() {
        assertThat(
                        SERVER.select(
                                "SELECT name FROM player UNION ALL SELECT name_key FROM device_player UNION ALL SELECT rivals FROM result WHERE rivals IS NOT NULL"))
                .isNotEmpty()
                .noneMatch(text -> text.matches("(?i).*player.*"));
    }

    @Test
    void eachViewerReadsThemInTheirOwnLanguage() {
        Bot device = afterADuel();
        assertThat(device.players()).containsExactly("Player 1", "Player 2");
        assertThat(device.get("/api/players", "Accept-Language", "xx, ar-XB;q=0.8, en;q=0.5")
                        .json()
                        .findValuesAsText("name"))
                .containsExactly(
                        PlayerText.unnamed(1).in(Language.tagged("ar-XB").orElseThrow()),
                        PlayerText.unnamed(2).in(Language.tagged("ar-XB").orElseThrow()))
                .doesNotContain("Player 1");
        assertNoEnglishIsStored();
    }

    @Test
    void theNameThatTheApiGivesStillMeansTheSamePlayer() {
        Bot device = afterADuel();
        device.open("river", "{}", " player 2 ", "Player 1");
        assertThat(device.players()).containsExactly("Player 1", "Player 2");
    }

    @Test
    void anExportHasTheirNamesAsTextAndImportsAsNumbers() {
        Bot device = afterADuel();
        Bot.Answer export =
                device.get("/api/players/" + device.player("Player 2") + "/export.json", "Accept-Language", "ar-XB");
        assertThat(export.json().at("/player/name").asText()).isEqualTo("Player 2");
        assertThat(export.json().at("/games/0/rivals/0/name").asText()).isEqualTo("Player 1");

        Bot other = SERVER.newDevice();
        other.importFile(export.body()).expect(200);
        assertThat(other.players()).containsExactly("Player 2");
        assertNoEnglishIsStored();
    }
}
