package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.river.RiverMove;
import brainyard.support.Room;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Reads everything that each viewer can get, after every move. It looks for no phrase, so it holds in any language. */
class SecrecyTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private static final int ANA = 0;
    private static final int BEN = 1;

    private static Room room(String game, String options) {
        return new Room(SERVER, game, options, 2).joinedBy("Ana", "Ben");
    }

    @Test
    void nobodySeesACardOrAnotherAnswerBeforeItIsShown() {
        Room room = room("guess", "{'positions': 4}");
        try (Audience audience = new Audience(room, SERVER.newDevice())) {
            JsonNode piles = study(room, audience, ANA);
            study(room, audience, BEN);

            Set<Card> shown = new HashSet<>();
            for (int deal = 0; deal < 3; deal++) {
                List<String> reads = audience.readAfter(deal % 2, new GuessMove.Deal());
                shown.add(
                        Card.parse(room.host.view(room.code).at("/state/dealt").asText()));
                assertThat(reads)
                        .map(CardSign::anyIn)
                        .allSatisfy(cards -> assertThat(cards).isSubsetOf(shown));

                GuessMove.Guess answer = (GuessMove.Guess) room.answer(piles, true);
                Card truth = answer.card().orElseThrow();
                assertOnlySeatSees(ANA, Set.of(truth), shown, audience.readAfter(ANA, answer));

                shown.add(truth);
                assertThat(audience.readAfter(BEN, answer))
                        .map(CardSign::anyIn)
                        .allSatisfy(cards -> assertThat(cards).contains(truth).isSubsetOf(shown));
            }
        }
    }

    /** Gives the piles. That each sign finds them for the one who studies shows that it would find a leak too. */
    private static JsonNode study(Room room, Audience audience, int seat) {
        List<String> reads = audience.readAfter(seat, new GuessMove.Look());
        JsonNode piles = room.players.get(seat).view(room.code).at("/state/piles");
        Set<Card> cards = CardSign.anyIn(piles.toString());
        assertThat(cards).hasSize(4);
        for (CardSign sign : CardSign.values()) {
            assertThat(sign.in(reads.get(seat))).as("by %s", sign).hasSameElementsAs(cards);
        }
        assertOnlySeatSees(seat, cards, Set.of(), reads);
        assertOnlySeatSees(seat, Set.of(), Set.of(), audience.readAfter(seat, new GuessMove.Ready()));
        return piles;
    }

    private static void assertOnlySeatSees(int seat, Set<Card> secret, Set<Card> shown, List<String> reads) {
        for (int viewer = 0; viewer < reads.size(); viewer++) {
            assertThat(CardSign.anyIn(reads.get(viewer)))
                    .as("what viewer %d sees", viewer)
                    .filteredOn(card -> !shown.contains(card))
                    .containsExactlyInAnyOrderElementsOf(viewer == seat ? secret : Set.of());
        }
    }

    /** At two tables Ana makes the same progress with other passengers, the first time by mistake. Only she can tell which is which. */
    @Test
    void nobodySeesAnotherBoardOrAnyFinishedCrossingsBeforeTheEnd() {
        List<String> route = List.of("fox", "goose", "", "fox", "goose", "cabbage", "", "goose");
        List<String> twinRoute = List.of("cabbage", "goose", "", "cabbage", "goose", "fox", "", "goose");
        try (Audience table = new Audience(room("river", "{}"), SERVER.newDevice());
                Audience twin = new Audience(room("river", "{}"), SERVER.newDevice())) {
            Twins twins = new Twins(table, twin);
            Set<Integer> couldTell = new HashSet<>(twins.whoCanTell(ANA, new RiverMove.Begin(), new RiverMove.Begin()));
            for (int step = 0; step < route.size(); step++) {
                couldTell.addAll(twins.whoCanTell(ANA, ferry(route.get(step)), ferry(twinRoute.get(step))));
            }
            couldTell.addAll(twins.whoCanTell(BEN, new RiverMove.Begin(), new RiverMove.Begin()));
            assertThat(couldTell).containsExactly(ANA);

            assertThat(twins.whoCanTell(BEN, new RiverMove.Resign(), new RiverMove.Resign()))
                    .as("everyone, once it is over")
                    .hasSize(4);
        }
    }

    private static RiverMove ferry(String passenger) {
        return new RiverMove.Cross(passenger.isEmpty() ? List.of("farmer") : List.of("farmer", passenger));
    }

    private record Twins(Audience one, Audience other) {
        /** Makes a move at each table, and gives the viewers to whom the two then read differently. */
        List<Integer> whoCanTell(int seat, RiverMove atOne, RiverMove atOther) {
            List<String> ones =
                    one.readAfter(seat, atOne).stream().map(one::anonymous).toList();
            List<String> others = other.readAfter(seat, atOther).stream()
                    .map(other::anonymous)
                    .toList();

            return IntStream.range(0, ones.size())
                    .filter(viewer -> !ones.get(viewer).equals(others.get(viewer)))
                    .boxed()
                    .toList();
        }
    }
}
