package brainyard.tools.bench;

import brainyard.json.Json;
import brainyard.river.Puzzle;
import brainyard.river.RiverMove;
import brainyard.river.puzzles.Grade;
import brainyard.river.shelf.PuzzleLink;
import brainyard.support.Bot;
import brainyard.support.TestServer;
import brainyard.text.Words;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Handing out puzzles, and everything that needs one solved. */
final class PuzzleSection {
    private static final String[] FORM = {"Content-Type", "application/x-www-form-urlencoded"};

    /** A puzzle of one kind, which can be exchanged for another, and a table at which it is played alone. */
    private static final class Sitting {
        final String heading;
        final Bot device;
        final Supplier<Puzzle> kind;
        Puzzle puzzle;
        String table = "";
        int n;

        Sitting(String heading, Bot device, Supplier<Puzzle> kind) {
            this.heading = heading;
            this.device = device;
            this.kind = kind;
            puzzle = kind.get();
        }

        void exchange() {
            puzzle = kind.get();
        }

        Bot.Answer open() {
            Bot.Answer opened = device.send(
                    "POST",
                    "/api/tables",
                    "{\"game\":\"river\",\"players\":[\"Ana\"],\"options\":{\"puzzle\":%s}}"
                            .formatted(Json.write(puzzle)));
            table = opened.expect(201).get("code").asText();
            n = 0;
            return opened;
        }

        Bot.Answer play(RiverMove move) {
            return device.move(table, 0, n++, move);
        }

        void finish() {
            open();
            device.solve(table, 0);
        }
    }

    private PuzzleSection() {}

    static void print(TestServer server) {
        Bot device = server.newDevice();
        printShelf(device);
        Random random = new Random(1);
        List<Sitting> sittings = List.of(
                new Sitting("The classic", device, () -> Puzzle.CLASSIC),
                new Sitting("The largest", device, () -> PuzzleTimes.largest(random)));
        Comparison<Sitting> table = new Comparison<>("One puzzle", sittings, at -> at.heading);
        Consumer<Sitting> exchange = Sitting::exchange;
        table.row("Its solution", at -> device.send("POST", "/api/puzzles/solution", Json.write(at.puzzle)), exchange);
        table.row("Its shared page", at -> device.get("/puzzles/shared/" + PuzzleLink.write(at.puzzle)), exchange);
        table.row("The maker", at -> device.get("/puzzles/maker?from=" + PuzzleLink.write(at.puzzle)), exchange);
        table.row(
                "Opening a table, from a page",
                at -> device.post("/puzzles/play", "player=1&source=shared/" + PuzzleLink.write(at.puzzle), FORM),
                exchange);
        table.row("Opening a table, as JSON", Sitting::open, exchange);
        sittings.forEach(at -> at.play(new RiverMove.Begin()).expect(200));
        table.row("The table's page", at -> device.get("/t/" + at.table));
        table.row("A hint", at -> at.play(new RiverMove.Hint()));
        sittings.forEach(Sitting::finish);
        table.row("The table's end", at -> device.get("/t/" + at.table));
        table.row("The review and its map", at -> device.get("/t/" + at.table + "/review"));
        table.row("The replay", at -> device.get("/t/" + at.table + "/replay"));
    }

    private static void printShelf(Bot device) {
        Comparison<Bot> table = new Comparison<>("Puzzles", List.of(device), only -> "Time");
        table.row("The campaign, as JSON", only -> device.get("/api/puzzles"));
        for (Grade grade : Grade.values()) {
            String level = Words.slug(grade);
            table.row("A new one, " + level, only -> device.get("/api/puzzles/new?level=" + level));
        }
        table.row(
                "Opening a table at a new expert one",
                only -> device.post("/puzzles/play", "player=1&source=new/expert", FORM));
        Iterator<LocalDate> days =
                LocalDate.EPOCH.datesUntil(LocalDate.parse("2025-01-01")).iterator();
        table.row("A daily one, when first asked for", only -> device.get("/api/puzzles/daily/" + days.next()));
        table.row("The same, afterwards", only -> device.get("/api/puzzles/daily/" + LocalDate.EPOCH));
        table.row("The same, as a page", only -> device.get("/daily/" + LocalDate.EPOCH));
    }
}
