package brainyard;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.guess.Card;
import brainyard.guess.GuessMove;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.PostgresServer;
import brainyard.web.WebServer;
import brainyard.web.http.Front;
import brainyard.web.http.Limits;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Two servers on one PostgreSQL. What one has remembered of a history never hides what the other has changed. */
class SharedHistoryIT {
    private final String url = PostgresServer.get().newDatabase();

    private Brainyard server() throws StartFailure {
        return Brainyard.start(
                new Storage(Path.of("target"), Optional.of(url)),
                new WebServer.Settings(0, Front.LOOPBACK, Limits.USUAL),
                InstantSource.system(),
                new Random(1));
    }

    @Test
    void everyChangeOnOneServerShowsAtOnceOnTheOther() throws StartFailure {
        try (Brainyard one = server();
                Brainyard two = server()) {
            Bot playing = new Bot("http://127.0.0.1:" + one.port());
            String cards = playing.open("guess", "{}", "Ana");
            Bot reading = playing.at("http://127.0.0.1:" + two.port());

            playing.play(cards, 0, new GuessMove.Look(), new GuessMove.Ready());
            for (int tries = 1; tries <= 3; tries++) {
                playing.play(cards, 0, new GuessMove.Deal(), GuessMove.Guess.of(Card.parse("AS")));
                var figures = reading.progress("Ana").get("guess");
                assertThat(figures.get("right").asInt() + figures.get("wrong").asInt())
                        .isEqualTo(tries);
            }

            String duel = playing.open("river", "{}", "Ana", "Ben");
            String page = "/players/" + playing.player("Ana") + "/games/" + duel;
            String ben = "/api/players/" + playing.player("Ben");
            playing.row(duel, 0, 7);
            assertThat(reading.get(page).body()).contains("stay secret");
            playing.play(duel, 1, new RiverMove.Resign());
            assertThat(reading.get(page).body()).contains("Review and replay", "against Ben");
            playing.send("PATCH", ben, "{\"name\": \"Cy\"}").expect(200);
            assertThat(reading.get(page).body()).contains("against Cy");
            playing.send("DELETE", ben, "").expect(200);
            assertThat(reading.get(page).body()).doesNotContain("against Cy");
        }
    }
}
