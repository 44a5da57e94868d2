package brainyard.tools.bench;

import brainyard.sql.Sqlite;
import brainyard.support.Bot;
import brainyard.support.JarProcess;
import brainyard.support.PostgresServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Whether anything slows down as the database grows. The arguments are sizes, in moves. */
public final class DatabaseTimes {
    private static final List<String> USUAL_SIZES = List.of("10000", "1000000", "10000000");
    private static final int WARM_UP = 100;
    private static final int SAMPLES = 200;

    private final Map<String, List<String>> rows = new LinkedHashMap<>();

    private DatabaseTimes() {}

    public static void main(String[] args) throws IOException {
        List<Long> sizes = (args.length == 0 ? USUAL_SIZES : List.of(args))
                .stream().map(Long::valueOf).toList();
        DatabaseTimes embedded = new DatabaseTimes();
        for (long moves : sizes) {
            embedded.measureEmbedded(moves);
        }
        embedded.print("Embedded", sizes);

        DatabaseTimes postgres = new DatabaseTimes();
        for (long moves : sizes) {
            String url = PostgresServer.get().newDatabase();
            postgres.measure(moves, "--database=" + url, url);
        }
        postgres.print("PostgreSQL", sizes);
    }

    private void measureEmbedded(long moves) throws IOException {
        Path data = Launch.newFolder();
        Path file = data.resolve(Sqlite.FILE_NAME);
        String storage = "--data=" + data;
        measure(moves, storage, "jdbc:sqlite:" + file);
        Path copy = data.resolve("backup.db");
        add("`backup`", "%,.0f", StartTimes.toEnd(Launch.JAR, "backup", copy.toString(), storage));
        add("Size, MB", "%,.0f", Files.size(file) / 1e6);
        Files.delete(copy);
        Files.delete(file);
    }

    private void measure(long moves, String storage, String url) throws IOException {
        Bot device;
        try (JarProcess server = Launch.JAR.serve(storage)) {
            device = new Bot(server.address());
            Archive.playSample(device);
            server.terminate();
        }
        Archive.growTo(moves, url);
        add("First page, unless it was stopped cleanly", "%,.0f", StartTimes.toFirstPage(Launch.JAR, storage));
        try (JarProcess server = Launch.JAR.serve(storage)) {
            device = device.at(server.address());
            measureRequests(
                    device,
                    server.address(),
                    Archive.someCodes(WARM_UP + SAMPLES, url).iterator());
            server.terminate();
        }
        add("First page", "%,.0f", StartTimes.toFirstPage(Launch.JAR, storage));
        add("`link`, to list the players", "%,.0f", StartTimes.toEnd(Launch.JAR, "link", storage));
        add("`link Cy`", "%,.0f", StartTimes.toEnd(Launch.JAR, "link", "Cy", storage));
    }

    private void measureRequests(Bot regular, String address, Iterator<String> oldTables) {
        String player = "/players/" + regular.player("Ana");
        time("Home page", () -> regular.get("/"));
        time("Progress page", () -> regular.get(player));
        time("An old table, from disk", () -> regular.get("/t/" + oldTables.next()));

        List<Bot> newcomers = new ArrayList<>();
        time("A new table, with new players", () -> {
            newcomers.add(new Bot(address));
            return newcomers
                    .get(newcomers.size() - 1)
                    .post("/api/tables", "{'game': 'river', 'players': ['Ana', 'Ben']}");
        });
        Iterator<String> deletions = newcomers.stream()
                .map(device -> "/api/players/" + device.player("Ana"))
                .toList()
                .iterator();
        Iterator<Bot> deleters = newcomers.iterator();
        time("Deleting a player", () -> deleters.next().send("DELETE", deletions.next(), ""));

        for (Map.Entry<String, String> way : List.of(Map.entry("JSON", "/api/tables/"), Map.entry("a page", "/t/"))) {
            String code = regular.open("river", "{'limit': 999}", "Cy");
            regular.row(code, 0, 0);
            Iterator<Integer> n = Stream.iterate(1, made -> made + 1).iterator();
            time(
                    "A move, as " + way.getKey(),
                    () -> regular.post(
                            way.getValue() + code + "/moves",
                            "{'seat': 0, 'n': %d, 'move': {'type': 'cross', 'aboard': ['farmer', 'goose']}}"
                                    .formatted(n.next())));
        }
    }

    private void time(String name, Supplier<Bot.Answer> request) {
        Timings timings = new Timings();
        for (int sent = -WARM_UP; sent < SAMPLES; sent++) {
            (sent < 0 ? new Timings() : timings).time(() -> Comparison.requireSuccess(request.get()));
        }
        add(name, "%s", timings.percentiles(50, 95));
    }

    private void add(String name, String format, Object figure) {
        rows.computeIfAbsent(name, first -> new ArrayList<>()).add(String.format(Locale.ROOT, format, figure));
    }

    private void print(String engine, List<Long> sizes) {
        Markdown.header(
                engine + ", median / 95% in ms",
                sizes.stream()
                        .map(moves -> String.format(Locale.ROOT, "%,d moves", moves))
                        .toList());
        rows.forEach(Markdown::row);
    }
}
