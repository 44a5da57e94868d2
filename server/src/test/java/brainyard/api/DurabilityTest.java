package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.guess.GuessMove;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DurabilityTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private final Bot device = SERVER.newDevice();

    @Test
    void aRestartedServerShowsTheSameViewsAndStillKnowsARepeatedMove() {
        String river = device.open("river", "{'limit': 21}", "Ana", "Ben");
        String guess = device.open("guess", "{'piles': 3}", "Ana");
        JsonNode rowed = device.row(river, 0, 3);
        JsonNode dealt = device.play(guess, 0, new GuessMove.Look(), new GuessMove.Ready(), new GuessMove.Deal());
        SERVER.close();
        SERVER.start();
        assertThat(device.view(river)).isEqualTo(rowed);
        assertThat(device.move(guess, 0, 2, new GuessMove.Deal()).expect(200)).isEqualTo(dealt);
    }

    @Test
    void aMoveThatCannotBeSavedIsNotMadeAndCanBeSentAgain() throws Exception {
        String code = device.open("river", "{}", "Ana");
        JsonNode before = device.view(code);
        AutoCloseable outage = SERVER.failingSaves();
        device.move(code, 0, 0, new RiverMove.Begin()).assertError(503, "nothing was saved");
        assertThat(device.view(code)).isEqualTo(before);
        outage.close();
        device.move(code, 0, 0, new RiverMove.Begin()).expect(200);
    }

    @Test
    void healthFailsWhileTheDatabaseCannotBeWritten() throws Exception {
        device.get("/health").expect(200);
        AutoCloseable outage = SERVER.failingInserts("health");
        device.get("/health").assertError(503, "database");
        outage.close();
        device.get("/health").expect(200);
    }
}
