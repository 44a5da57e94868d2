package brainyard.tools.bench;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.guess.Settings;
import brainyard.http.Front;
import brainyard.http.Limits;
import brainyard.river.RecentSearches;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.Puzzles;
import brainyard.support.Room;
import brainyard.support.TestServer;
import brainyard.web.Site;
import brainyard.web.game.GamePages;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How long a move takes to reach the last of 40 viewers, from just before it is sent. */
public final class RoomTimes {
    private static final int SEATS = 40;

    private final Room room;
    private final Timings timings = new Timings();
    /** By version of the table: how many viewers have yet to hear of it. */
    private final Map<Integer, CountDownLatch> unheard = new ConcurrentHashMap<>();

    private final int[] moves = new int[SEATS];
    /** Each player's joining has made one version. */
    private int version = SEATS;

    private RoomTimes(TestServer server, String game) {
        room = new Room(server, game, "{}", SEATS).joinedBy(SEATS);
    }

    public static void main(String[] args) {
        Markdown.header("A move to 40 devices, median / 99% in ms", List.of("As JSON", "As pages"));
        try (TestServer server = new TestServer(Front.LOOPBACK, Limits.LIFTED)) {
            for (GamePages<?, ?> game : Site.catalogue(new RecentSearches()).pages()) {
                Markdown.row(
                        game.title().toString(),
                        Stream.of(false, true)
                                .map(asPages -> measure(server, game.game().id(), asPages))
                                .toList());
            }
        }
        System.exit(0);
    }

    /** The first game only warms up. */
    private static String measure(TestServer server, String game, boolean asPages) {
        new RoomTimes(server, game).play(game, asPages);
        return new RoomTimes(server, game).play(game, asPages).percentiles(50, 99);
    }

    /** @param asPages whether each device, on hearing of a move, fetches its screen as a page does */
    private Timings play(String game, boolean asPages) {
        List<Stream<JsonNode>> streams = new ArrayList<>();
        for (Bot device : room.players) {
            Stream<JsonNode> stream = device.events(room.code);
            streams.add(stream);
            Thread viewer = new Thread(() -> stream.forEach(view -> {
                if (asPages) {
                    device.get("/t/" + room.code + "/screen", "Accept-Encoding", "gzip");
                }
                latch(view.get("version").asInt()).countDown();
            }));
            viewer.setUncaughtExceptionHandler((thread, hungUp) -> {});
            viewer.start();
        }
        if (game.equals("river")) {
            everyone(new RiverMove.Begin());
            Puzzles.CLASSIC_SOLUTION.forEach(load -> everyone(new RiverMove.Cross(load)));
        } else {
            everyone(new GuessMove.Look());
            everyone(new GuessMove.Ready());
            for (int deal = 0; deal < Settings.MOST_POSITIONS; deal++) {
                move(deal, new GuessMove.Deal());
                everyone(GuessMove.Guess.of(Card.DECK.get(deal)));
            }
        }
        streams.forEach(Stream::close);
        return timings;
    }

    private CountDownLatch latch(int ofVersion) {
        return unheard.computeIfAbsent(ofVersion, first -> new CountDownLatch(SEATS));
    }

    private void everyone(Object move) {
        IntStream.range(0, SEATS).forEach(seat -> move(seat, move));
    }

    private void move(int seat, Object move) {
        timings.time(() -> {
            room.players.get(seat).move(room.code, seat, moves[seat]++, move).expect(200);
            try {
                latch(++version).await();
            } catch (InterruptedException interrupted) {
                throw new IllegalStateException(interrupted);
            }
        });
    }
}
