package brainyard.api;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.Puzzles;
import brainyard.support.Room;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Reads everything that each viewer can get, after every move: replies, events, pages, progress and exports. */
class SecrecyTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private static final Pattern CARD_IN_JSON = Pattern.compile("(?<=[\", ])(?:10|[2-9AJQK])[HCDS](?=[\", ])");

    private final Map<Bot, Iterator<JsonNode>> events = new LinkedHashMap<>();
    private final List<Stream<JsonNode>> streams = new ArrayList<>();
    private Room room;

    private void watch(Room watched) {
        room = watched;
        for (Bot viewer : Stream.concat(room.players.stream(), Stream.of(room.host, SERVER.newDevice()))
                .toList()) {
            Stream<JsonNode> stream = viewer.events(room.code);
            streams.add(stream);
            events.put(viewer, stream.iterator());
            events.get(viewer).next();
        }
    }

    @AfterEach
    void hangUp() {
        streams.forEach(Stream::close);
    }

    /** Makes the move, and passes on all that each viewer can then read. */
    private void move(int seat, Object move, BiConsumer<Bot, String> check) {
        JsonNode reply = room.play(seat, move);
        events.forEach((viewer, stream) -> {
            List<String> paths = new ArrayList<>(
                    List.of("/api/tables/" + room.code, "/t/" + room.code + "/screen", "/t/" + room.code + "/review"));
            for (JsonNode player : viewer.get("/api/players").json()) {
                String own = "/players/" + player.get("id").asText();
                paths.addAll(List.of(
                        "/api" + own + "/export.json", "/api" + own + "/export.csv", own, own + "/games/" + room.code));
            }
            String read = stream.next()
                    + paths.stream().map(path -> viewer.get(path).body()).collect(joining());
            check.accept(viewer, read + (viewer.equals(room.players.get(seat)) ? reply : ""));
        });
    }

    private static Set<Card> cardsIn(String read) {
        return Stream.concat(
                        CARD_IN_JSON.matcher(read).results().map(found -> Card.parse(found.group())),
                        Card.DECK.stream()
                                .filter(card -> read.contains(card.spoken().toString())))
                .collect(toSet());
    }

    @Test
    void nobodySeesACardOrAnotherAnswerBeforeItIsShown() {
        watch(new Room(SERVER, "guess", "{'positions': 4}", 2).joinedBy("Ana", "Ben"));
        Bot ana = room.players.get(0);
        Bot ben = room.players.get(1);
        move(
                0,
                new GuessMove.Look(),
                (viewer, read) -> assertThat(cardsIn(read)).hasSize(viewer.equals(ana) ? 4 : 0));
        JsonNode piles = ana.view(room.code).at("/state/piles");
        move(
                0,
                new GuessMove.Ready(),
                (viewer, read) -> assertThat(cardsIn(read)).isEmpty());
        move(
                1,
                new GuessMove.Look(),
                (viewer, read) -> assertThat(cardsIn(read)).hasSize(viewer.equals(ben) ? 4 : 0));
        move(
                1,
                new GuessMove.Ready(),
                (viewer, read) -> assertThat(cardsIn(read)).isEmpty());

        Set<Card> shown = new HashSet<>();
        for (int deal = 0; deal < 3; deal++) {
            move(deal % 2, new GuessMove.Deal(), (viewer, read) -> {
                shown.add(Card.parse(viewer.view(room.code).at("/state/dealt").asText()));
                assertThat(cardsIn(read)).isSubsetOf(shown);
            });
            GuessMove.Guess answer = (GuessMove.Guess) room.answer(piles, true);
            Card truth = answer.card().orElseThrow();
            move(
                    0,
                    answer,
                    (viewer, read) -> assertThat(cardsIn(read))
                            .filteredOn(card -> !shown.contains(card))
                            .isEqualTo(viewer.equals(ana) ? List.of(truth) : List.of()));
            shown.add(truth);
            move(
                    1,
                    answer,
                    (viewer, read) -> assertThat(cardsIn(read)).contains(truth).isSubsetOf(shown));
        }
    }

    @Test
    void nobodySeesAnotherBoardOrAnyFinishedCrossingsBeforeTheEnd() {
        watch(new Room(SERVER, "river", "{}", 2).joinedBy("Ana", "Ben"));
        List<RiverMove> moves = Stream.<RiverMove>concat(
                        Stream.of(new RiverMove.Begin()),
                        Puzzles.CLASSIC_SOLUTION.stream().map(RiverMove.Cross::new))
                .toList();
        for (RiverMove move : moves) {
            move(0, move, (viewer, read) -> {
                if (!viewer.equals(room.players.get(0))) {
                    assertThat(read).doesNotContain("\"aboard\"", "\"left\"", "crossed to", "class=\"actor\"");
                }
            });
        }
        move(
                1,
                new RiverMove.Begin(),
                (viewer, read) -> assertThat(read).doesNotContain("\"aboard\":[\"", "crossed to"));
        move(1, new RiverMove.Resign(), (viewer, read) -> assertThat(read).contains("\"aboard\":[\"", "crossed to"));
    }
}
