package brainyard.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.guess.GuessMove;
import brainyard.http.Front;
import brainyard.http.Limits;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.Room;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each limit, set low enough to meet. Every other test runs under the usual ones. */
class LimitsTest {
    private static final int MANY = 100_000;
    private static final long PLENTY = Long.MAX_VALUE;
    private static final Duration LONG = Duration.ofMinutes(1);
    private static final Front PROXIED = new Front(false, Optional.of(URI.create("https://Games.example:443/")));
    private static final String NEW_TABLE = "{'game': 'river', 'players': ['Ana']}";

    private static Socket sending(TestServer server, String request) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(1024);
        socket.connect(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), URI.create(server.address()).getPort()));
        socket.getOutputStream().write(request.replace("\n", "\r\n").getBytes(UTF_8));
        return socket;
    }

    private static String unfinishedPost(String path) {
        return "POST " + path + " HTTP/1.1\nHost: localhost\nExpect: 100-continue\nContent-Length: 1000\n\n";
    }

    private static Bot.Answer onceFree(Supplier<Bot.Answer> request) {
        return Stream.generate(request)
                .filter(answer -> answer.status() != 429)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void ratesAreCountedByAddressAndAForwardedOneIsNotBelieved() {
        try (TestServer server = new TestServer(
                Front.LOOPBACK, new Limits(5, 2, MANY, MANY, MANY, MANY, MANY, MANY, MANY, PLENTY, LONG))) {
            Bot device = server.newDevice();
            device.post("/api/tables", NEW_TABLE).expect(201);
            device.post("/api/players", "{'name': 'Ben'}").expect(201);
            device.post("/api/tables", NEW_TABLE)
                    .assertError(429, "new games and players from this network address: the limit is 2 a minute");
            device.get("/health").expect(200);
            device.get("/health").expect(200);
            device.get("/health", "X-Forwarded-For", "192.0.2.1").assertError(429, "Too many requests");
        }
    }

    @Test
    void behindAProxyOnlyTheAddressThatItAddedCounts() {
        try (TestServer server =
                new TestServer(PROXIED, new Limits(1, MANY, MANY, MANY, MANY, MANY, MANY, MANY, MANY, PLENTY, LONG))) {
            Bot proxy = server.newDevice();
            proxy.get("/health", "X-Forwarded-For", "192.0.2.1").expect(200);
            proxy.get("/health", "X-Forwarded-For", "192.0.2.2").expect(200);
            proxy.get("/health", "X-Forwarded-For", "192.0.2.3, 192.0.2.1").expect(429);
        }
    }

    @Test
    void behindAnHttpsProxyTheCookieIsSecureAndLinksAndOriginsAreTheProxys() throws IOException {
        try (TestServer server = new TestServer(PROXIED, Limits.USUAL);
                Socket named = sending(server, "GET /health HTTP/1.1\nHost: games.example\nConnection: close\n\n");
                Socket foreign = sending(server, "GET /health HTTP/1.1\nHost: other.example\nConnection: close\n\n")) {
            Bot device = server.newDevice();
            assertThat(device.post("/api/tables", NEW_TABLE, "Origin", "https://games.example")
                            .header("Set-Cookie"))
                    .contains("Secure");
            device.post("/api/tables", NEW_TABLE, "Origin", "https://other.example")
                    .expect(403);
            assertThat(device.post("/api/players/" + device.player("Ana") + "/link", "")
                            .json()
                            .get("link")
                            .asText())
                    .startsWith("https://games.example/");
            assertThat(new String(named.getInputStream().readAllBytes(), UTF_8)).startsWith("HTTP/1.1 200");
            assertThat(new String(foreign.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 403");
        }
    }

    @ParameterizedTest
    @CsvSource({"/api/players/import, imports", "/api/puzzles/solution, puzzles being set up or solved"})
    void heavyWorkIsLimitedAtOnceAndHangingUpFreesItsPlace(String path, String things) throws IOException {
        try (TestServer server = new TestServer(
                Front.LOOPBACK, new Limits(MANY, MANY, MANY, MANY, MANY, 1, 1, MANY, MANY, PLENTY, LONG))) {
            Bot device = server.newDevice();
            try (Socket slow = sending(server, unfinishedPost(path))) {
                assertThat(new String(slow.getInputStream().readNBytes(12), UTF_8))
                        .isEqualTo("HTTP/1.1 100");
                device.post(path, "{}").assertError(429, things);
                device.get("/health").expect(200);
            }
            onceFree(() -> device.post(path, "{}")).expect(400);
        }
    }

    @Test
    void aViewerWhoStopsReadingDelaysNobodyAndIsSentOnlyWhatFitsThenTheNewest() throws IOException {
        try (TestServer server = new TestServer(
                Front.LOOPBACK, new Limits(MANY, MANY, MANY, MANY, 1, MANY, MANY, MANY, MANY, PLENTY, LONG))) {
            Room room = new Room(server, "guess", "{'piles': 3}", 40).joinedBy(40);
            try (Socket stalled = sending(server, "GET " + room.path("events") + " HTTP/1.1\nHost: localhost\n\n")) {
                BufferedReader stream = new BufferedReader(new InputStreamReader(stalled.getInputStream(), UTF_8));
                assertThat(stream.readLine()).contains("200");
                room.host.get(room.path("events")).assertError(429, "event streams");
                JsonNode piles = room.study();
                for (int tries = 0; tries < 39; tries++) {
                    if (tries % 3 == 0) {
                        room.deal();
                    }
                    GuessMove answer = room.answer(piles, true);
                    room.allAtOnce(seat -> room.play(seat, answer));
                }
                long heard = stream.lines()
                        .filter(line -> line.startsWith("data:"))
                        .takeWhile(line -> !line.contains("\"finished\":true"))
                        .count();
                assertThat(heard).isLessThan(40 * 39);
            }
        }
    }

    @Test
    void aRequestThatNeverEndsIsCutOffWhetherItIsSilentOrDrips() throws IOException {
        Limits impatient =
                new Limits(MANY, MANY, MANY, MANY, MANY, MANY, MANY, MANY, MANY, PLENTY, Duration.ofMillis(200));
        try (TestServer server = new TestServer(Front.LOOPBACK, impatient);
                Socket silent = sending(server, "GET / HTTP/1.1\nHost: local");
                Socket dripping = sending(server, unfinishedPost("/api/tables"))) {
            dripping.getInputStream().readNBytes("HTTP/1.1 100 Continue\r\n\r\n".length());
            dripping.setSoTimeout(20);
            int sent = 0;
            while (isOpenAfterOneMoreByte(dripping)) {
                sent++;
            }
            assertThat(sent).isLessThan(999);
            assertThat(silent.getInputStream().read()).isEqualTo(-1);
        }
    }

    private static boolean isOpenAfterOneMoreByte(Socket socket) {
        try {
            socket.getOutputStream().write(' ');
            return socket.getInputStream().read() != -1;
        } catch (IOException failure) {
            return failure instanceof SocketTimeoutException;
        }
    }

    @Test
    void anAddressThatHasStoredTooMuchBeginsNothingMoreButFinishesItsGames() {
        try (TestServer server = new TestServer(
                PROXIED, new Limits(MANY, MANY, MANY, MANY, MANY, MANY, MANY, MANY, MANY, 20_000, LONG))) {
            Bot device = server.newDevice();
            String code = device.open("river", "{}", "Ana");
            String endless = device.open("river", "{}", "Ana");
            Stream.generate(() -> device.post("/api/tables", NEW_TABLE))
                    .limit(20)
                    .dropWhile(answer -> answer.status() == 201)
                    .findFirst()
                    .orElseThrow()
                    .assertError(429, "Too much has been stored");
            device.solve(code, 0);

            device.play(endless, 0, new RiverMove.Begin());
            IntStream.range(1, 100)
                    .mapToObj(n -> device.move(endless, 0, n, new RiverMove.Hint()))
                    .dropWhile(answer -> answer.status() == 200)
                    .findFirst()
                    .orElseThrow()
                    .assertError(429, "Too much has been stored");
            device.post("/api/tables", NEW_TABLE, "X-Forwarded-For", "192.0.2.1")
                    .expect(201);
        }
    }

    @Test
    void eachStreamHasItsOwnHeartbeatByWhichTheHostIsKnownToBeThere() {
        Limits brisk =
                new Limits(MANY, MANY, MANY, MANY, MANY, MANY, MANY, MANY, MANY, PLENTY, Duration.ofMillis(1500));
        try (TestServer server = new TestServer(Front.LOOPBACK, brisk)) {
            Room room = new Room(server, "guess", "{}", 40).joinedBy("Ana");
            try (Stream<String> views = room.players.get(0).lines(room.path("events"));
                    Stream<String> news = room.host.lines("/t/" + room.code + "/news")) {
                server.moveClock(Duration.ofMinutes(10));
                assertThat(news.filter(line -> !line.isEmpty()).limit(5))
                        .containsExactly(
                                "data: {\"version\":1,\"finished\":false}",
                                "event: heartbeat",
                                "data:",
                                "event: heartbeat",
                                "data:");
                assertThat(views.filter(line -> !line.isEmpty()).skip(1).limit(2))
                        .containsExactly(":", ":");
                room.players.get(0).post(room.path("advance"), "").assertError(403, "Only the host");
            }
        }
    }

    @Test
    void aFileThatIsTooLargeIsRefusedBeforeItIsSent() throws IOException {
        try (TestServer server = new TestServer();
                Socket sender = sending(
                        server, "POST /api/players/import HTTP/1.1\nHost: localhost\nContent-Length: 268435457\n\n")) {
            assertThat(new String(sender.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 413");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Content-Length: 200000", "Transfer-Encoding: chunked"})
    void largeBodiesAreLimitedAtOnceAndSmallOnesGoPastThem(String header) throws IOException {
        try (TestServer server = new TestServer(
                        Front.LOOPBACK, new Limits(MANY, MANY, MANY, MANY, MANY, MANY, MANY, MANY, 1, PLENTY, LONG));
                Socket slow = sending(server, unfinishedPost("/api/tables").replace("Content-Length: 1000", header))) {
            assertThat(new String(slow.getInputStream().readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 100");
            server.newDevice()
                    .post("/api/tables", NEW_TABLE + " ".repeat(20_000))
                    .assertError(429, "large requests");
            server.newDevice().post("/api/tables", NEW_TABLE).expect(201);
        }
    }
}
