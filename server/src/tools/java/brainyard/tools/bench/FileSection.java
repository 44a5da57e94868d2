package brainyard.tools.bench;

import brainyard.support.Bot;
import brainyard.support.TestServer;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Export, import and deletion, and how long they keep everyone else waiting. */
final class FileSection {
    private FileSection() {}

    static void print(TestServer server) {
        List<Resident> players = Stream.of(
                        Career.ofThreePiles(50),
                        Career.ofThreePiles(5000),
                        Career.mixed(5000),
                        Career.ofDecks(20, 100_000))
                .map(career -> Resident.of(server, career))
                .toList();
        Function<Resident, Bot.Answer> importAnew =
                player -> server.newDevice().importFile(player.career().file());
        Function<Resident, Bot.Answer> importAgain =
                player -> player.device().importFile(player.career().file());
        Function<Resident, Bot.Answer> csv = player -> player.get("/api/players/ID/export.csv");

        Comparison<Resident> table = new Comparison<>("Files", players, Resident::heading);
        table.cells(
                "Size of the JSON",
                player -> String.format(
                        Locale.ROOT, "%.2f MB", player.career().file().length() / 1e6));
        table.row("Export as JSON", player -> player.get("/api/players/ID/export.json"), Resident::rewriteResults);
        table.row("Export as CSV", csv, Resident::rewriteResults);
        table.row("Import", importAnew);
        table.row("Importing again", importAgain);
        table.cells(
                "Another's worst write, during a gzipped CSV",
                player -> worstWrite(
                        server,
                        () -> player.device()
                                .get("/api/players/" + player.id() + "/export.csv", "Accept-Encoding", "gzip")));
        table.cells("The same, during an import", player -> worstWrite(server, () -> importAnew.apply(player)));
        table.cells("The same, importing again", player -> worstWrite(server, () -> importAgain.apply(player)));
        table.cells(
                "The same, deleting the player",
                player -> worstWrite(server, () -> player.submit("/players/ID/delete", "")));
    }

    /** The health check takes its turn at the writer, as a move does. */
    private static String worstWrite(TestServer server, Supplier<Bot.Answer> request) {
        Bot bystander = server.newDevice();
        Timings writes = new Timings();
        CompletableFuture<Bot.Answer> answer = CompletableFuture.supplyAsync(request);
        do {
            writes.time(() -> bystander.get("/health").expect(200));
        } while (!answer.isDone());
        Comparison.requireSuccess(answer.join());
        return writes.percentiles(100);
    }
}
