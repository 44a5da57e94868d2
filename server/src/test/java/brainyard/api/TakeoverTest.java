package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.support.Bot;
import brainyard.support.Room;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When the players of Guess What? may move it on in the host's place. */
class TakeoverTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private static Bot.Answer advanceByAna(Room room) {
        return room.players.get(0).post(room.path("advance"), "");
    }

    private static void minutesPass(int minutes) {
        SERVER.moveClock(Duration.ofMinutes(minutes));
    }

    private static Room withAnaReadyAndBenStudying(String options) {
        Room room = new Room(SERVER, "guess", options, 2).joinedBy("Ana", "Ben");
        room.play(1, new GuessMove.Look());
        room.play(0, new GuessMove.Look(), new GuessMove.Ready());
        return room;
    }

    @Test
    void theHostsOwnAdvanceAfterALongSilenceMarksNobodyAbsent() {
        Room room = new Room(SERVER, "guess", "{}", 2).joinedBy("Ben", "Ana");
        minutesPass(30);
        room.host.post(room.path("advance"), "").expect(200);
        room.players.forEach(pupil -> pupil.post(room.path("advance"), "").assertError(403, "Only the host"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{\"studySeconds\": 600} | 15", "{} | 20"})
    void studyingIsNotSilence(String options, int minutes) {
        Room room = withAnaReadyAndBenStudying(options);
        minutesPass(minutes - 1);
        advanceByAna(room).assertError(403, "studying");
        minutesPass(1);
        advanceByAna(room).expect(200);
    }

    @Test
    void thoseWhoseStudyAPlayerEndsAreStillWaitedFor() {
        Room room = withAnaReadyAndBenStudying("{}");
        minutesPass(20);
        advanceByAna(room).expect(200);
        room.deal();
        room.play(0, GuessMove.Guess.of(Card.parse("QH")));
        advanceByAna(room).assertError(403, "Only the host");
    }

    @Test
    void aHostWhoIsWatchingHasNotGoneAndOneWhoComesBackIsInChargeAgain() {
        Room room = new Room(SERVER, "guess", "{'piles': 3}", 2).joinedBy("Ana", "Ben");
        GuessMove guess = GuessMove.Guess.of(Card.parse("QH"));
        room.study();
        room.deal();
        room.play(0, guess);
        minutesPass(4);
        watch(room.host, room);
        minutesPass(4);
        watch(room.players.get(1), room);
        SERVER.close();
        SERVER.start();
        advanceByAna(room).assertError(403, "Only the host");
        minutesPass(1);
        advanceByAna(room).expect(200);

        room.play(0, guess);
        watch(room.host, room);
        advanceByAna(room).assertError(403, "Only the host");
        SERVER.close();
        SERVER.start();
        advanceByAna(room).assertError(403, "Only the host");
    }

    private static void watch(Bot device, Room room) {
        try (Stream<JsonNode> events = device.events(room.code)) {
            assertThat(events.findFirst()).isPresent();
        }
    }

    @Test
    void aPlayerCannotClaimATakeover() {
        Room room = withAnaReadyAndBenStudying("{}");
        room.players
                .get(0)
                .post("/t/" + room.code + "/directions", "{'type': 'takeover'}")
                .assertError(400, "Only close");
    }
}
