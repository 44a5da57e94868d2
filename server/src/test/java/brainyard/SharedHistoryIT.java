package brainyard;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.http.Front;
import brainyard.http.Limits;
import brainyard.http.WebServer;
import brainyard.river.RiverMove;
import brainyard.server.Brainyard;
import brainyard.server.StartFailure;
import brainyard.server.Storage;
import brainyard.support.Bot;
import brainyard.support.PostgresServer;
import brainyard.support.Puzzles;
import brainyard.support.Room;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

/** Two servers on one PostgreSQL. What one has remembered of a history never hides what the other has changed. */
class SharedHistoryIT {
    private final String url = PostgresServer.get().newDatabase();

    private Brainyard server(long seed) throws StartFailure {
        return Brainyard.start(
                new Storage(Path.of("target"), Optional.of(url)),
                new WebServer.Settings(0, Front.LOOPBACK, Limits.USUAL),
                InstantSource.system(),
                new Random(seed));
    }

    @Test
    void everyChangeOnOneServerShowsAtOnceOnTheOther() throws StartFailure {
        try (Brainyard one = server(1);
                Brainyard two = server(2)) {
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

    @Test
    void aRematchThatIsAskedOfBothAtOnceIsMadeOnce() throws StartFailure {
        try (Brainyard one = server(1);
                Brainyard two = server(2)) {
            List<String> addresses = List.of("http://127.0.0.1:" + one.port(), "http://127.0.0.1:" + two.port());
            int races = 10;
            for (int race = 0; race < races; race++) {
                Room room =
                        new Room(new Bot(addresses.get(0)), addresses.get(0), "river", "{}", 2).joinedBy("Ana", "Ben");
                room.allAtOnce(seat ->
                        room.players.get(seat).at(addresses.get(seat)).play(room.code, seat, new RiverMove.Resign()));
                room.allAtOnce(seat -> room.players
                        .get(seat)
                        .at(addresses.get(seat))
                        .post(room.path("rematch"), "")
                        .expect(200));
            }
            assertThat(count("SELECT count(*) FROM game_table")).isEqualTo(2 * races);
        }
    }

    @Test
    void aServerReadsOnlyTheMovesThatItHasNotSeen() throws StartFailure {
        try (Brainyard one = server(1);
                Brainyard two = server(2)) {
            Bot first = new Bot("http://127.0.0.1:" + one.port());
            String code = first.open("river", "{}", "Ana");
            Bot second = first.at("http://127.0.0.1:" + two.port());
            first.row(code, 0, 1);
            second.view(code);
            assertThat(
                            count(
                                    "WITH spoilt AS (UPDATE log_entry SET move = 'unreadable' RETURNING 1) SELECT count(*) FROM spoilt"))
                    .isEqualTo(2);

            for (int crossing = 1; crossing < 7; crossing++) {
                (crossing % 2 == 0 ? first : second)
                        .play(code, 0, new RiverMove.Cross(Puzzles.CLASSIC_SOLUTION.get(crossing)));
            }
            assertThat(second.view(code).get("winners")).isEqualTo(Bot.json("[0]"));
        }
    }

    private int count(String query) {
        return Jdbi.create(url)
                .withHandle(handle -> handle.select(query).mapTo(Integer.class).one());
    }
}
