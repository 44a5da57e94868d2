package brainyard;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.support.Bot;
import brainyard.support.Grinder;
import brainyard.support.JarProcess;
import brainyard.support.PostgresServer;
import brainyard.support.Room;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Two of the real jar on one PostgreSQL, with no sticky routing. */
class InstancesIT {
    private static final int PLAYERS = 8;
    private static final GuessMove GUESS = GuessMove.Guess.of(Card.parse("QH"));

    private final PostgresServer postgres = PostgresServer.get();
    private final String url = postgres.newDatabase();

    private JarProcess instance() {
        return new JarProcess(Map.of("BRAINYARD_DATABASE", url), "--port", "0", "--no-browser");
    }

    private static JsonNode await(Iterator<JsonNode> events, Predicate<JsonNode> wanted) {
        return Stream.generate(events::next).filter(wanted).findFirst().orElseThrow();
    }

    @Test
    void theyRaceOnOneTableOutliveEachOtherAndCatchUpAfterPostgresRestarts() throws Exception {
        try (JarProcess one = instance();
                JarProcess two = instance()) {
            List<String> addresses = List.of(one.address(), two.address());
            Room room = new Room(new Bot(one.address()), one.address(), "guess", "{}", PLAYERS).joinedBy(PLAYERS);
            try (Stream<JsonNode> stream = room.host.at(two.address()).events(room.code)) {
                Iterator<JsonNode> events = stream.iterator();
                room.study();
                for (int deal = 0; deal < 10; deal++) {
                    room.deal();
                    int turn = deal;
                    // Each player reads on one instance and at once moves on the other.
                    room.allAtOnce(seat -> {
                        Bot player = room.players.get(seat);
                        int n = player.at(addresses.get((seat + turn) % 2))
                                .view(room.code)
                                .at("/seats/" + seat + "/n")
                                .asInt();
                        player.at(addresses.get((seat + turn + 1) % 2))
                                .move(room.code, seat, n, GUESS)
                                .expect(200);
                    });
                }
                JsonNode raced = room.host.view(room.code);
                assertThat(raced.at("/state/tries")).allMatch(tries -> tries.asInt() == 10);
                assertThat(await(events, view -> view.get("version").equals(raced.get("version"))))
                        .isEqualTo(raced);

                Bot renamed = room.players.get(0);
                renamed.send("PATCH", "/api/players/" + renamed.player("Pupil 0"), "{\"name\":\"Ana\"}")
                        .expect(200);
                await(events, view -> view.at("/seats/0/name").asText().equals("Ana"));

                postgres.crash();
                try {
                    room.host.get("/health").assertError(503, "database");
                    room.host.post(room.path("advance"), "").assertError(503, "nothing was saved");
                } finally {
                    postgres.start();
                }
                // As a page does, the host sends the request again until it is taken.
                Stream.generate(() -> room.host.post(room.path("advance"), ""))
                        .filter(answer -> answer.status() != 503)
                        .findFirst()
                        .orElseThrow()
                        .expect(200);
                await(events, view -> view.at("/state/phase").asText().equals("guess"));
            }

            List<Grinder> grinders = Stream.generate(() -> new Grinder(addresses.get(0)))
                    .limit(PLAYERS)
                    .toList();
            Grinder.grind(grinders, 150, one::kill);
            grinders.forEach(grinder -> grinder.resumeAt(addresses.get(1), 1));
            two.terminate();
            assertThat(two.endsWith(143)).contains("saved in PostgreSQL").doesNotContain("open-sesame");
        }
    }

    @Test
    void aDatabaseThatCannotBeUsedIsNamedWithoutItsPassword() throws Exception {
        Map<String, String> causes = Map.of(
                url.replace("/test", "/absent"),
                "does not exist",
                url.replace("jdbc:postgresql", "postgres"),
                "must look like",
                "jdbc:postgresql://brainyard:open-sesame@127.0.0.1/test",
                "its URL must");
        for (Map.Entry<String, String> cause : causes.entrySet()) {
            assertThat(new JarProcess("--port", "0", "--database", cause.getKey()).endsWith(1))
                    .contains(cause.getValue())
                    .doesNotContain("open-sesame", "Exception");
        }
    }

    @Test
    void whilePostgresIsSilentAClassIsToldSoAndAfterwardsPlaysOn() throws Exception {
        try (JarProcess server = instance()) {
            Room room = new Room(new Bot(server.address()), server.address(), "guess", "{}", 40).joinedBy(40);
            AutoCloseable frozen = postgres.frozen();
            try (frozen) {
                room.allAtOnce(seat -> room.players
                        .get(seat)
                        .move(room.code, seat, 0, new GuessMove.Look())
                        .assertError(503, "nothing was saved"));
                assertThat(room.host.send("HEAD", "/health", "").status()).isEqualTo(503);
            }
            room.allAtOnce(seat -> Stream.generate(
                            () -> room.players.get(seat).move(room.code, seat, 0, new GuessMove.Look()))
                    .filter(answer -> answer.status() != 503)
                    .findFirst()
                    .orElseThrow()
                    .expect(200));
            assertThat(room.host.send("HEAD", "/health", "").status()).isEqualTo(200);
        }
    }
}
