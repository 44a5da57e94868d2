package brainyard.support;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table with a device each, and a bot on every device. The host has no seat. */
public final class Room {
    public final Bot host;
    public final String code;
    public final List<Bot> players = new ArrayList<>();

    private final String address;

    public Room(Bot host, String address, String game, String options, int capacity) {
        this.host = host;
        this.address = address;
        String table = "{'game': '%s', 'seating': 'separate', 'players': [], 'capacity': %d, 'options': %s}";
        code = host.post("/api/tables", table.formatted(game, capacity, options))
                .expect(201)
                .get("code")
                .asText();
    }

    public Room(TestServer server, String game, String options, int capacity) {
        this(server.newDevice(), server.address(), game, options, capacity);
    }

    public String path(String action) {
        return "/api/tables/" + code + "/" + action;
    }

    public Room joinedBy(String... names) {
        for (String name : names) {
            Bot device = new Bot(address);
            device.send("POST", path("seats"), Json.write(Map.of("name", name))).expect(200);
            players.add(device);
        }
        return this;
    }

    public Room joinedBy(int pupils) {
        return joinedBy(
                IntStream.range(0, pupils).mapToObj(seat -> "Pupil " + seat).toArray(String[]::new));
    }

    public JsonNode play(int seat, Object... moves) {
        return players.get(seat).play(code, seat, moves);
    }

    /** Every seat does this at the same moment. */
    public void allAtOnce(IntConsumer bySeat) {
        ExecutorService threads = Executors.newFixedThreadPool(players.size());
        try {
            IntStream.range(0, players.size())
                    .mapToObj(seat -> CompletableFuture.runAsync(() -> bySeat.accept(seat), threads))
                    .toList()
                    .forEach(CompletableFuture::join);
        } finally {
            threads.shutdown();
        }
    }

    /** Everyone studies and is ready. Returns the piles. */
    public JsonNode study() {
        JsonNode piles = play(0, new GuessMove.Look()).at("/state/piles");
        allAtOnce(seat -> play(
                seat,
                Stream.of(new GuessMove.Look(), new GuessMove.Ready())
                        .skip(seat == 0 ? 1 : 0)
                        .toArray()));
        return piles;
    }

    public JsonNode deal() {
        return play(host.view(code).at("/state/dealer").asInt(), new GuessMove.Deal());
    }

    /** The true card of the question now asked, or else its neighbour. */
    public GuessMove answer(JsonNode piles, boolean right) {
        JsonNode ask = host.view(code).at("/state/ask");
        JsonNode pile = piles.get(ask.get("pile").asInt());
        return GuessMove.Guess.of(Card.parse(pile.get((ask.get("position").asInt() - (right ? 1 : 0)) % pile.size())
                .asText()));
    }
}
