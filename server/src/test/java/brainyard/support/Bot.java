package brainyard.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.json.Json;
import brainyard.river.RiverMove;
import brainyard.river.Solution;
import brainyard.text.Language;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One device that talks to the API over HTTP, and keeps its cookie. JSON may be written with single quotes. */
public final class Bot {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final ObjectMapper JSON = new ObjectMapper();

    private final String address;
    private volatile String cookie;

    public record Answer(int status, String body, HttpHeaders headers) {
        public JsonNode json() {
            return parse(body);
        }

        public JsonNode expect(int expected) {
            assertThat(status).as(body).isEqualTo(expected);
            return json();
        }

        public void assertError(int expected, String cause) {
            assertThat(expect(expected).get("error").asText()).contains(cause);
        }

        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }
    }

    public Bot(String address) {
        this(address, "");
    }

    public Bot(String address, String cookie) {
        this.address = address;
        this.cookie = cookie;
    }

    /** The same device, talking to another server. */
    public Bot at(String otherAddress) {
        return new Bot(otherAddress, cookie);
    }

    public static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException notJson) {
            throw new AssertionError("Not JSON: " + json, notJson);
        }
    }

    /** The value as the API would give it. */
    public static JsonNode told(Object value) {
        return parse(new String(Json.tell(value, Language.ENGLISH), UTF_8));
    }

    public static JsonNode json(String singleQuoted) {
        return parse(singleQuoted.replace('\'', '"'));
    }

    public Answer get(String path, String... headers) {
        return send("GET", path, "", headers);
    }

    public Answer post(String path, String singleQuoted, String... headers) {
        return send("POST", path, singleQuoted.replace('\'', '"'), headers);
    }

    /** Sends a page's form, whose fields are written as in a query. */
    public Answer submit(String path, String fields) {
        return send("POST", path, fields, "Content-Type", "application/x-www-form-urlencoded");
    }

    public Answer send(String method, String path, String body, String... headers) {
        return send(method, path, HttpRequest.BodyPublishers.ofString(body), headers);
    }

    private Answer send(String method, String path, HttpRequest.BodyPublisher body, String... headers) {
        HttpResponse<String> response = exchange(method, path, body, HttpResponse.BodyHandlers.ofString(), headers);
        response.headers().firstValue("Set-Cookie").ifPresent(set -> cookie = set.substring(0, set.indexOf(';')));
        return new Answer(response.statusCode(), response.body(), response.headers());
    }

    /** The views that a table's event stream carries. Close it to hang up. */
    public Stream<JsonNode> events(String code) {
        return lines("/api/tables/" + code + "/events")
                .filter(line -> line.startsWith("data:"))
                .map(line -> parse(line.substring("data:".length())));
    }

    public Stream<String> lines(String path) {
        return exchange("GET", path, HttpRequest.BodyPublishers.noBody(), HttpResponse.BodyHandlers.ofLines())
                .body();
    }

    private <T> HttpResponse<T> exchange(
            String method,
            String path,
            HttpRequest.BodyPublisher body,
            HttpResponse.BodyHandler<T> reader,
            String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path))
                .method(method, body)
                .header("Cookie", cookie);
        if (headers.length > 0) {
            request.headers(headers);
        }
        try {
            return HTTP.send(request.build(), reader);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }

    /** Opens a table and returns its code. */
    public String open(String game, String options, String... players) {
        String body = "{\"game\":\"%s\",\"players\":%s,\"options\":%s}"
                .formatted(game, Json.write(List.of(players)), options.replace('\'', '"'));
        return send("POST", "/api/tables", body).expect(201).get("code").asText();
    }

    public Answer importFile(String export) {
        return send("POST", "/api/players/import", export);
    }

    public Answer importFile(Path export) {
        try {
            return send("POST", "/api/players/import", HttpRequest.BodyPublishers.ofFile(export));
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    /** Saves a reply that is too long to hold. */
    public Path download(String path, Path file) {
        assertThat(exchange("GET", path, HttpRequest.BodyPublishers.noBody(), HttpResponse.BodyHandlers.ofFile(file))
                        .statusCode())
                .isEqualTo(200);
        return file;
    }

    /** The id of this device's player of that name. */
    public String player(String name) {
        for (JsonNode player : get("/api/players").expect(200)) {
            if (player.get("name").asText().equals(name)) {
                return player.get("id").asText();
            }
        }
        throw new AssertionError("This device has no player called " + name);
    }

    /** The path of a new private link for this device's player of that name. */
    public String link(String name) {
        return URI.create(post("/api/players/" + player(name) + "/link", "")
                        .expect(200)
                        .get("link")
                        .asText())
                .getPath();
    }

    /** Sends a form that leads to a table, and returns its code. */
    public String start(String path, String fields) {
        Answer answer = submit(path, fields);
        assertThat(answer.header("Location")).as(answer.body()).startsWith("/t/");
        return answer.header("Location").substring("/t/".length());
    }

    public List<String> players() {
        return get("/api/players").expect(200).findValuesAsText("name");
    }

    public void rename(String name, String newName) {
        send("PATCH", "/api/players/" + player(name), Json.write(Map.of("name", newName)))
                .expect(200);
    }

    public void delete(String name) {
        send("DELETE", "/api/players/" + player(name), "").expect(200);
    }

    public JsonNode progress(String name) {
        return get("/api/players/" + player(name) + "/progress").expect(200);
    }

    public JsonNode view(String code) {
        return get("/api/tables/" + code).expect(200);
    }

    public Answer move(String code, int seat, int n, Object move) {
        return send(
                "POST",
                "/api/tables/" + code + "/moves",
                Json.write(Map.of("seat", seat, "n", n, "move", Json.tree(move))));
    }

    /** Makes these moves for the seat, one after another, and returns the last reply. */
    public JsonNode play(String code, int seat, Object... moves) {
        JsonNode view = view(code);
        for (Object move : moves) {
            view = move(code, seat, view.at("/seats/" + seat + "/n").asInt(), move)
                    .expect(200);
        }
        return view;
    }

    /** Begins the seat's attempt at the classic, and makes the first crossings of a shortest solution. */
    public JsonNode row(String code, int seat, int crossings) {
        Stream<RiverMove> loads =
                Puzzles.CLASSIC_SOLUTION.stream().limit(crossings).map(RiverMove.Cross::new);
        return play(
                code,
                seat,
                Stream.concat(Stream.of(new RiverMove.Begin()), loads).toArray());
    }

    /** Begins the seat's attempt, and solves the table's puzzle at par. */
    public JsonNode solve(String code, int seat) {
        JsonNode view = play(code, seat, new RiverMove.Begin());
        Solution solution = Solution.of(Puzzles.read(view.at("/state/puzzle").toString()));
        return play(
                code,
                seat,
                solution.crossings().orElseThrow().stream()
                        .map(RiverMove.Cross::new)
                        .toArray());
    }

    /** Plays a whole game of Guess What? that has not begun, and gets this many of the first tries right. */
    public JsonNode memorise(String code, int right) {
        JsonNode piles = play(code, 0, new GuessMove.Look()).at("/state/piles");
        JsonNode view = play(code, 0, new GuessMove.Ready());
        int tries = 0;
        while (!view.get("finished").asBoolean()) {
            JsonNode ask = view.at("/state/ask");
            int dealer = view.at("/state/dealer").asInt();
            GuessMove move = new GuessMove.Deal();
            if (!ask.isNull()) {
                JsonNode pile = piles.get(ask.get("pile").asInt());
                int index = ask.get("position").asInt() - (tries++ < right ? 1 : 0);
                move = GuessMove.Guess.of(
                        Card.parse(pile.get(index % pile.size()).asText()));
            }
            view = move(code, dealer, view.at("/seats/" + dealer + "/n").asInt(), move)
                    .expect(200);
        }
        return view;
    }
}
