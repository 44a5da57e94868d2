package brainyard.pocket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All that a household does on one device, in order. It checks that each game and drill really ends. */
final class Session {
    private static final String ZOE = "Zoë 🦊";
    private static final String LUKASZ = "Łukasz <&>";
    private static final Path RELEASED_EXPORT = Path.of("server/src/test/resources/released/0.1.0/export.json");
    private static final Path ORDERS = Path.of("core/src/test/resources/orders");

    private final Visit visit;

    private Session(Visit visit) {
        this.visit = visit;
    }

    static void run(Visit visit) throws IOException {
        Session session = new Session(visit);
        session.arrive();
        session.duel();
        session.solvePuzzleWithHelp();
        session.guess();
        session.train();
        session.makeAndSharePuzzle();
        session.readOrders();
        session.learnDeck();
        session.meetRefusals();
        session.browse();

        visit.speak("ar-XB");
        visit.travelTo("America/St_Johns");
        visit.sleep(Duration.ofDays(2));
        assertThat(visit.get("/").body()).contains("dir=\"rtl\"");
        session.duel();
        session.guess();
        session.browse();

        visit.speak("en");
        session.exportDeleteAndImport();
        session.browse();
    }

    private void arrive() {
        Stream.of("/", "/progress", "/players/new", "/puzzles", "/decks").forEach(visit::get);
        visit.follow("/players/new", "name=" + Normalizer.normalize(ZOE, Normalizer.Form.NFD));
        assertThat(player(ZOE)).isNotEmpty();
    }

    private void duel() {
        String table = visit.follow("/play/river", "seats=2", "name0=" + ZOE, "name1=" + LUKASZ);
        move(table, 0, "{'type':'begin'}");
        solve(table, 0);
        move(table, 1, "{'type':'begin'}");
        move(table, 1, "{'type':'cross','aboard':['farmer','fox']}");
        solve(table, 1);
        assertThat(finished(table).get("winners")).hasToString("[0]");
        visit.get(table + "/review");
        visit.get(table + "/replay?run=1");
    }

    private void solvePuzzleWithHelp() {
        String table = visit.follow("/puzzles/play", "source=campaign/guards-1", "player=" + player(ZOE));
        if (state(table).get("board").isJsonNull()) {
            move(table, 0, "{'type':'begin'}");
        }
        move(table, 0, "{'type':'cross','aboard':['farmer']}");
        assertThat(state(table).getAsJsonObject("board").getAsJsonArray("penalties"))
                .isNotEmpty();
        move(table, 0, "{'type':'hint'}");
        move(
                table,
                0,
                "{'type':'cross','aboard':%s}"
                        .formatted(state(table).getAsJsonObject("board").get("hint")));
        move(table, 0, "{'type':'undo'}");
        solve(table, 0);
        assertThat(finished(table).get("state").toString()).contains("\"status\":\"solved\"", "\"helped\":true");
        visit.get(table + "/review");
        visit.get(table + "/replay");
    }

    private void solve(String table, int seat) {
        visit.send(
                        200,
                        "POST",
                        "/api/puzzles/solution",
                        state(table).get("puzzle").toString())
                .json()
                .getAsJsonArray("crossings")
                .forEach(load -> move(table, seat, "{'type':'cross','aboard':%s}".formatted(load)));
    }

    private void guess() {
        String table = visit.follow(
                "/play/guess",
                "seats=2",
                "name0=" + ZOE,
                "name1=" + LUKASZ,
                "options.piles=2",
                "options.positions=4",
                "options.studySeconds=30");
        assertThat(memorise(table, (seat, position) -> seat == 0).get("winners"))
                .hasToString("[0]");
        visit.follow(table + "/rematch");
    }

    /** Enough games for the charts and the coach to have something to say. */
    private void train() {
        for (int game = 0; game < 6; game++) {
            visit.sleep(Duration.ofHours(13));
            int missed = game;
            memorise(visit.follow("/train", "player=" + player(ZOE)), (seat, position) -> position != missed);
        }
    }

    /** Plays to the end, and is right at the seats and positions that are known. */
    private JsonObject memorise(String table, BiPredicate<Integer, Integer> known) {
        move(table, 0, "{'type':'look'}");
        JsonArray piles = state(table).getAsJsonArray("piles");
        move(table, 0, "{'type':'ready'}");
        for (JsonObject state = state(table); !state.get("dealer").isJsonNull(); state = state(table)) {
            int dealer = state.get("dealer").getAsInt();
            if (state.get("ask") instanceof JsonObject ask) {
                JsonArray pile = piles.get(ask.get("pile").getAsInt()).getAsJsonArray();
                int position = ask.get("position").getAsInt();
                JsonElement card = pile.get(known.test(dealer, position) ? position - 1 : position % pile.size());
                move(table, dealer, "{'type':'guess','card':%s}".formatted(card));
            } else {
                move(table, dealer, "{'type':'deal'}");
            }
        }
        return finished(table);
    }

    private void move(String table, int seat, String move) {
        JsonElement n =
                view(table).getAsJsonArray("seats").get(seat).getAsJsonObject().get("n");
        visit.post(200, table + "/moves", "{'seat':%d,'n':%s,'move':%s}".formatted(seat, n, move));
    }

    private JsonObject view(String table) {
        return visit.get(table.replace("/t/", "/api/tables/")).json();
    }

    private JsonObject state(String table) {
        return view(table).getAsJsonObject("state");
    }

    private JsonObject finished(String table) {
        visit.get(table);
        JsonObject view = view(table);
        assertThat(view.get("finished").getAsBoolean())
                .as("%s is finished", view)
                .isTrue();
        return view;
    }

    private void makeAndSharePuzzle() {
        Visit.Exchange maker = visit.submit(
                200,
                "/puzzles/maker",
                "title=Über den Fluß",
                "seats=2",
                "figure=FARMER",
                "member=0",
                "rows=0",
                "weight=1",
                "cost=1",
                "add=GOOSE");
        assertThat(maker.body()).contains("class=\"qr\"");
        String word = maker.find("/puzzles/shared/([\\w-]+)");
        assertThat(visit.get("/puzzles/shared/" + word).body()).contains("Über den Fluß");
        visit.get("/puzzles/maker?from=" + word);
        visit.follow("/puzzles/play", "source=shared/" + word, "player=" + player(LUKASZ));
        visit.send(400, "GET", "/puzzles/shared/" + word.substring(0, word.length() / 2), "");
        for (String level : List.of("easy", "medium", "hard", "expert")) {
            visit.follow("/puzzles/play", "source=new/" + level, "player=" + player(ZOE));
        }
    }

    /** The reader leans on regular expressions, for which TeaVM has an engine of its own. */
    private void readOrders() throws IOException {
        try (Stream<Path> files = Files.list(ORDERS)) {
            for (Path file : files.sorted().toList()) {
                // A file of cases has a title over each.
                for (String order : new String(Files.readAllBytes(file), UTF_8).split("(?m)^=== .*\n", -1)) {
                    visit.submit(200, "/decks/new", "order=" + order);
                }
            }
        }
        visit.send(200, "POST", "/api/decks/preview", Files.readAllBytes(ORDERS.resolve("windows-1252.csv")));
        visit.get("/decks/new?from=shuffle");
    }

    private void learnDeck() {
        String[] form = {
            "name=Stapel №1", "player=" + ZOE, "order=1. 4♣\n2. two of hearts\n3. 7D\n4. 10♠\n5. Queen of Hearts\n6. AS"
        };
        String shown = visit.submit(200, "/decks/new", form).find("name=\"keep\" value=\"([^\"]+)\"");
        assertThat(shown).isEqualTo("4C 2H 7D 10S QH AS");
        String deck = visit.follow("/decks/new", form[0], form[1], form[2], "keep=" + shown);
        List<String> cards = List.of(shown.split(" "));

        visit.get(deck + "/lessons/1");
        visit.follow(deck + "/lessons/1", "note2=Ein Schwan, „verliebt“", "test=");
        drill(deck, cards);
        visit.sleep(Duration.ofDays(1));
        visit.follow(deck + "/review");
        drill(deck, cards);
        visit.follow(deck + "/practice", "ask=card", "ask=position", "ask=after", "from=1", "to=6");
        drill(deck, cards);
        noteInEmoji(deck);
    }

    /** Wherever a buffer of 512 ends, one of these has a character across it. */
    private void noteInEmoji(String deck) {
        for (String shift : List.of("", "a", "é", "♣")) {
            visit.send(200, "PATCH", "/api" + deck, "{\"notes\":{\"3\":\"%s\"}}".formatted(shift + "🦊".repeat(128)));
            visit.submit(200, "/decks/new", "order=" + shift + "🦊".repeat(600));
        }
    }

    /** Misses the first question, and no other. */
    private void drill(String deck, List<String> cards) {
        JsonObject drill = visit.get("/api" + deck + "/drill").json();
        while (!drill.get("finished").getAsBoolean()) {
            String move = "{'type':'next'}";
            if (drill.get("question") instanceof JsonObject question) {
                move = drill.getAsJsonObject("score").get("answered").getAsInt() == 0
                        ? "{'type':'answer'}"
                        : "{'type':'answer','answer':'%s'}".formatted(answer(question, cards));
            }
            visit.post(200, deck + "/drill/moves", "{'n':%s,'move':%s}".formatted(drill.get("n"), move));
            drill = visit.get("/api" + deck + "/drill").json();
        }
        assertThat(drill.getAsJsonObject("score").get("right").getAsInt()).isPositive();
        visit.get(deck);
    }

    private static String answer(JsonObject question, List<String> cards) {
        String ask = question.get("ask").getAsString();
        if (ask.equals("card")) {
            return cards.get(question.get("position").getAsInt() - 1);
        }
        int position = cards.indexOf(question.get("card").getAsString()) + 1;
        return ask.equals("position") ? String.valueOf(position) : cards.get(position % cards.size());
    }

    private void meetRefusals() {
        visit.send(404, "GET", "/nowhere", "");
        visit.send(404, "GET", "/api/nowhere", "");
        visit.send(405, "DELETE", "/puzzles", "");
        visit.send(400, "GET", "/join?code=%E", "");
        visit.send(404, "GET", "/join?code=abcd%E2%80%93+2345", "");
        visit.send(404, "GET", "/api/puzzles/daily/2999-01-01", "");
        visit.send(400, "GET", "/daily/2027-02-30", "");
        visit.submit(409, "/players/" + player(ZOE) + "/settings", "name=łUKASZ <&>");
        visit.follow("/players/new", "name=Straße");
        visit.submit(409, "/players/" + player(ZOE) + "/settings", "name=STRASSE");
        visit.submit(400, "/players/new", "name=\u00A0\u200B");
        visit.submit(400, "/puzzles/maker", "figure=FARMER");
        visit.post(400, "/api/tables", "{'game':'river','players':[");
        visit.post(400, "/api/tables", "{'game':'river','players':['A'],'optoins':{}}");
        visit.post(400, "/api/tables", "{'game':'guess','players':['A'],'options':{'piles':99999999999}}");
        visit.send(422, "POST", "/api/decks/preview", "AS 2H AS");

        String table = visit.follow("/play/river", "seats=1", "name0=");
        visit.post(409, table + "/moves", "{'seat':0,'n':7,'move':{'type':'resign'}}");
        if (state(table).get("board").isJsonNull()) {
            move(table, 0, "{'type':'begin'}");
        }
        visit.post(422, table + "/moves", "{'seat':0,'n':1,'move':{'type':'cross','aboard':['fox']}}");
    }

    private void browse() {
        Stream.of(
                        "/",
                        "/play/river",
                        "/play/guess",
                        "/puzzles",
                        "/api/puzzles",
                        "/puzzles/campaign/guards-2",
                        "/puzzles/maker",
                        "/farm-walk",
                        "/decks",
                        "/api/decks")
                .forEach(visit::get);
        visit.get(visit.send(303, "GET", "/daily", "").location());
        for (JsonElement listed : players()) {
            String player = "/players/" + listed.getAsJsonObject().get("id").getAsString();
            Stream.of(player, player + "/settings", "/api" + player + "/progress")
                    .forEach(visit::get);
            Pattern.compile(player + "/games/\\w+")
                    .matcher(visit.get(player + "/games").body())
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .forEach(visit::get);
        }
    }

    private void exportDeleteAndImport() throws IOException {
        String other = "/players/" + player(LUKASZ);
        for (String name : List.of("李 ½, \"Ⅷ\"", "🦊 first", "𠮷田 ٣", "=1+1", "İSTANBUL ẞ", "March 3")) {
            visit.follow(other + "/settings", "name=" + name);
            visit.get("/api" + other + "/export.csv");
        }
        String zoe = "/players/" + player(ZOE);
        assertThat(visit.get("/api" + zoe + "/export.csv").headers()).containsKey("content-disposition");
        String export = visit.get("/api" + zoe + "/export.json").body();
        String progress = visit.get("/api" + zoe + "/progress").body();

        visit.follow(zoe + "/delete");
        assertThat(players().toString()).doesNotContain(ZOE);
        visit.send(200, "POST", "/players/import", export);
        assertThat(visit.get("/api/players/" + player(ZOE) + "/progress").body())
                .isEqualTo(progress);
        assertThat(visit.send(200, "POST", "/api/players/import", export).json().get("added"))
                .hasToString("{\"games\":0,\"decks\":0}");

        JsonObject released = visit.send(200, "POST", "/api/players/import", Files.readAllBytes(RELEASED_EXPORT))
                .json();
        assertThat(released.getAsJsonObject("added").get("games").getAsInt()).isPositive();
    }

    private JsonArray players() {
        return JsonParser.parseString(visit.get("/api/players").body()).getAsJsonArray();
    }

    private String player(String name) {
        return players().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(player -> player.get("name").getAsString().equals(name))
                .findFirst()
                .orElseThrow()
                .get("id")
                .getAsString();
    }
}
