package brainyard.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.json.Json;
import brainyard.river.RiverMove;
import brainyard.support.Bot;
import brainyard.support.JarProcess;
import brainyard.support.LargeExport;
import brainyard.support.Room;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The worst legal input for each limit, under the heap cap, and how long someone else's play waits meanwhile. */
public final class LimitTimes {
    private final String address;
    private final Path folder;

    private LimitTimes(String address, Path folder) {
        this.address = address;
        this.folder = folder;
    }

    /** The arguments name the parts to run. With none, all are run. */
    public static void main(String[] args) throws IOException {
        Path folder = Launch.newFolder();
        try (JarProcess server = Launch.jar(List.of("-Xmx320m")).serve("--data=" + folder)) {
            LimitTimes times = new LimitTimes(server.address(), folder);
            Markdown.header("At the limit, in ms", List.of("Takes", "Another's play, median / worst"));
            for (String part : args.length == 0 ? List.of("tables", "players", "games", "decks") : List.of(args)) {
                switch (part) {
                    case "tables" -> times.tables();
                    case "players" -> times.players();
                    case "games" -> times.games();
                    case "decks" -> times.decks();
                    default -> throw new IllegalArgumentException("The parts are tables, players, games and decks.");
                }
            }
            server.terminate();
            assertThat(server.endsWith(143)).doesNotContain("ERROR");
        }
    }

    private void tables() {
        Bot device = new Bot(address);
        device.open("river", "{}", "Ana");
        row(
                "98 of the hardest puzzles opened at once",
                () -> atOnce(98, index -> device.open("river", hardPuzzle(index), "Ana")));
        row(
                "3,200 tables of the longest puzzle",
                () -> atOnce(
                        4,
                        thread -> IntStream.range(0, 800)
                                .forEach(table -> device.open("river", hardPuzzle(0), "Ana", "Ben"))));
        row("Their home page", () -> succeeds(device.get("/")));
        String hinted = device.open("river", hardPuzzle(1), "Ana");
        device.play(hinted, 0, new RiverMove.Begin());
        row(
                "3,000 hints at the hardest puzzle",
                () -> IntStream.range(1, 3000).forEach(n -> succeeds(device.move(hinted, 0, n, new RiverMove.Hint()))));
        Room room = new Room(device, address, "river", "{'limit': 999}", 40).joinedBy(40);
        row(
                "40 seats making 999 moves each",
                () -> room.allAtOnce(seat -> IntStream.rangeClosed(0, 999)
                        .forEach(n -> succeeds(room.players
                                .get(seat)
                                .move(
                                        room.code,
                                        seat,
                                        n,
                                        n == 0
                                                ? new RiverMove.Begin()
                                                : new RiverMove.Cross(List.of("farmer", "goose")))))));
        row(
                "Its ending, as a page for all 40",
                () -> room.allAtOnce(seat -> succeeds(room.players.get(seat).get("/t/" + room.code))));
        row("Its review", () -> succeeds(device.get("/t/" + room.code + "/review")));
    }

    /** Sixteen rowers with the longest ids, whom 64 rules all name and hardly hinder. */
    private static String hardPuzzle(int variant) {
        List<String> ids = IntStream.range(0, 16)
                .mapToObj(member -> "m".repeat(38) + (10 + member))
                .toList();
        List<Map<String, Object>> cast = IntStream.range(0, 16)
                .mapToObj(member -> Map.<String, Object>of(
                        "id", ids.get(member), "rows", true, "cost", member + 1, "weight", variant + 1))
                .toList();
        Map<String, Object> rule = Map.of("type", "harms", "who", ids, "whom", ids, "unless", ids);
        return Json.write(Map.of(
                "puzzle", Map.of("cast", cast, "boat", Map.of("seats", 6), "rules", Collections.nCopies(64, rule))));
    }

    private void players() {
        Bot device = new Bot(address);
        IntStream.range(0, 200)
                .forEach(index -> succeeds(device.post("/api/players", "{'name': 'Pupil " + index + "'}")));
        row("The puzzles page, with 200 players", () -> succeeds(device.get("/puzzles")));
    }

    private void games() {
        Path large = LargeExport.ofGames(29_000, folder.resolve("large.json"));
        row("Four imports of 31 MB at once", () -> atOnce(4, index -> succeeds(new Bot(address).importFile(large))));
        Path nested = LargeExport.write(
                folder.resolve("nested.json"),
                Stream.of("{\"result\": {\"tries\": [" + "[0],".repeat(1_000_000) + "[]]}}"),
                Stream.of());
        row(
                "A game of 4 MB that is a million lists, refused",
                () -> new Bot(address).importFile(nested).expect(400));
        for (int games : List.of(60_000, 248_000)) {
            Bot device = new Bot(address);
            Path file = LargeExport.ofGames(games, folder.resolve("games.json"));
            row(String.format(Locale.ROOT, "%,d games: import", games), () -> succeeds(device.importFile(file)));
            device.post("/api/tables", "{'game': 'river', 'players': ['Ana']}").assertError(422, "60,000 games");
            exercise(device);
        }
    }

    private void decks() {
        for (int decks : List.of(1, 10_000)) {
            Bot device = new Bot(address);
            Path file = LargeExport.ofDecks(decks, decks == 1 ? 200_000 : 0, folder.resolve("decks.json"));
            row(
                    (decks == 1 ? "A deck of 200,000 answers" : "10,000 decks with full notes") + ": import",
                    () -> succeeds(device.importFile(file)));
            if (decks == 1) {
                requireFull(device);
            }
            row("… the list of decks", () -> device.download("/api/decks", folder.resolve("list.json")));
            exercise(device);
        }
    }

    private static void requireFull(Bot device) {
        String drill =
                "/api/decks/" + device.get("/api/decks").expect(200).at("/0/id").asText() + "/drill";
        int n = device.post(drill, "{'type': 'lesson', 'position': 1}")
                .expect(200)
                .get("n")
                .asInt();
        device.post(drill + "/moves", "{'n': " + n + ", 'move': {'type': 'answer'}}")
                .assertError(422, "200,000 answers");
    }

    private void exercise(Bot device) {
        String player = "/players/" + device.player("Ana");
        Path export = folder.resolve("export" + device.player("Ana"));
        row("… four progress pages at once", () -> atOnce(4, index -> succeeds(device.get(player))));
        row("… export", () -> device.download("/api" + player + "/export.json", export));
        row("… importing that export", () -> succeeds(device.importFile(export)));
        row("… deleting the player", () -> device.delete("Ana"));
    }

    /** The other visitor opens a table, gives up and looks at the ending, again and again. Each request is timed. */
    private void row(String name, Runnable job) {
        Timings own = new Timings();
        Timings others = new Timings();
        CompletableFuture<Void> running =
                CompletableFuture.runAsync(() -> own.time(job), task -> new Thread(task).start());
        do {
            Bot other = new Bot(address);
            AtomicReference<String> code = new AtomicReference<>();
            others.time(() -> code.set(other.open("river", "{}", "Cy")));
            others.time(() -> succeeds(other.move(code.get(), 0, 0, new RiverMove.Resign())));
            others.time(() -> succeeds(other.get("/t/" + code.get())));
        } while (!running.isDone());
        running.join();
        Markdown.row(name, List.of(own.percentiles(100), others.percentiles(50, 100)));
    }

    private static void atOnce(int count, IntConsumer job) {
        IntStream.range(0, count)
                .mapToObj(
                        index -> CompletableFuture.runAsync(() -> job.accept(index), task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private static void succeeds(Bot.Answer answer) {
        Comparison.requireSuccess(answer);
    }
}
