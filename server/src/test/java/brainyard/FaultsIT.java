package brainyard;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.sql.Sqlite;
import brainyard.support.Bot;
import brainyard.support.Grinder;
import brainyard.support.JarProcess;
import brainyard.support.LargeExport;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What goes wrong on a host, done to the real jar. */
class FaultsIT {
    /** Each costs a start, so the full count is asked for by hand. */
    private static final int KILLS = Integer.getInteger("kills", 2);

    private static final int PAGE_BYTES = 4096;

    @TempDir
    Path data;

    @Test
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    void killedUnderLoadItKeepsEveryAcknowledgedMoveAndToldToStopItAnswersWhatItTook() throws Exception {
        Random random = new Random(1);
        JarProcess server = JarProcess.serving(data);
        try {
            String first = server.address();
            List<Grinder> grinders =
                    Stream.generate(() -> new Grinder(first)).limit(8).toList();
            for (int stops = 0; stops <= KILLS; stops++) {
                boolean killed = stops < KILLS;
                Grinder.grind(grinders, random.nextInt(50, 250), killed ? server::kill : server::terminate);
                server = JarProcess.serving(data);
                for (Grinder grinder : grinders) {
                    grinder.resumeAt(server.address(), killed ? 1 : 0);
                }
            }
        } finally {
            server.close();
        }
    }

    @Test
    void whileNothingCanBeWrittenMovesAreRefusedAndAfterwardsAllIsWell() throws Exception {
        try (JarProcess server = JarProcess.serving(data)) {
            Bot device = new Bot(server.address());
            String code = device.open("guess", "{}", "Ana");
            JsonNode dealt = device.play(code, 0, new GuessMove.Look(), new GuessMove.Ready(), new GuessMove.Deal());
            GuessMove guess = GuessMove.Guess.of(Card.parse("QH"));

            server.limitFileSize("0");
            for (int retry = 0; retry < 3; retry++) {
                device.move(code, 0, 3, guess).assertError(503, "nothing was saved");
                device.get("/health").assertError(503, "database");
            }
            assertThat(device.view(code)).isEqualTo(dealt);

            server.limitFileSize("unlimited");
            device.move(code, 0, 3, guess).expect(200);
            device.get("/health").expect(200);
            JsonNode progress = device.progress("Ana").get("guess");
            assertThat(progress.get("right").asInt() + progress.get("wrong").asInt())
                    .isEqualTo(1);
        }
        assertThat(database()
                        .<String, RuntimeException>withHandle(handle -> handle.select("PRAGMA integrity_check")
                                .mapTo(String.class)
                                .one()))
                .isEqualTo("ok");
    }

    @Test
    void aSecondServerIsKeptOutButABackupIsMadeUnderLoadAndRestores(@TempDir Path restored) throws Exception {
        Path copy = restored.resolve(Sqlite.FILE_NAME);
        Bot device;
        JsonNode finished;
        try (JarProcess server = JarProcess.serving(data)) {
            device = new Bot(server.address());
            finished = device.view(device.solve(device.open("river", "{}", "Ana"), 0)
                    .get("code")
                    .asText());
            assertThat(JarProcess.serving(data).endsWith(1)).contains("another Brainyard is running");

            Grinder.grind(List.of(new Grinder(server.address())), 20, () -> {
                try (server) {
                    assertThat(backup(copy).endsWith(0)).contains(copy.toString());
                }
            });
        }
        assertThat(backup(copy).endsWith(1)).contains("exists already");
        try (JarProcess server = JarProcess.serving(restored)) {
            assertThat(device.at(server.address()).view(finished.get("code").asText()))
                    .isEqualTo(finished);
        }
    }

    private JarProcess backup(Path file) {
        return new JarProcess("backup", file.toString(), "--data", data.toString());
    }

    @Test
    void aNewerDamagedOrForeignFileIsRefusedAndLeftAlone() throws Exception {
        try (JarProcess server = JarProcess.serving(data)) {
            new Bot(server.address()).open("river", "{}", "Ana");
            server.terminate();
        }
        database().useHandle(handle -> handle.execute("""
                INSERT INTO flyway_schema_history
                    (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)
                VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', 1, '', 1, 1)
                """));
        assertRefused("a newer Brainyard");

        try (FileChannel damaged = FileChannel.open(file(), StandardOpenOption.WRITE)) {
            damaged.write(ByteBuffer.allocate(PAGE_BYTES), damaged.size() - PAGE_BYTES);
        }
        assertRefused("damaged");

        Files.writeString(file(), "my shopping list ".repeat(100));
        assertRefused("Restore a backup");

        Files.delete(file());
        database().useHandle(handle -> handle.execute("CREATE TABLE recipes (name TEXT)"));
        assertRefused("another program");
    }

    @Test
    void damageThatLeavesNoTraceOnALargeFileIsFoundWhileServingAndStopsAllWriting() throws Exception {
        try (JarProcess server = JarProcess.serving(data)) {
            server.address();
            database().useHandle(handle -> handle.execute("INSERT INTO daily VALUES ('ballast', zeroblob(20000000))"));
            server.terminate();
        }
        FileTime untouched = Files.getLastModifiedTime(file());
        try (FileChannel damaged = FileChannel.open(file(), StandardOpenOption.WRITE)) {
            damaged.write(ByteBuffer.allocate(PAGE_BYTES), damaged.size() / 2 / PAGE_BYTES * PAGE_BYTES);
        }
        Files.setLastModifiedTime(file(), untouched);

        try (JarProcess server = JarProcess.serving(data)) {
            Bot device = new Bot(server.address());
            Stream.generate(() -> device.get("/health"))
                    .filter(answer -> answer.status() != 200)
                    .findFirst()
                    .orElseThrow()
                    .assertError(503, "database");
            device.post("/api/players", "{'name': 'Ana'}").assertError(503, "nothing was saved");
            server.terminate();
        }
        assertRefused("damaged");
    }

    @Test
    void underTheHeapCapLargeFilesComeInAtOnceAndGoOutWhileOthersPlay(@TempDir Path files) throws Exception {
        Path file = LargeExport.ofGames(29_000, files.resolve("large.json"));
        try (JarProcess server = withHeap("320m")) {
            String address = server.address();
            List<Bot> devices = Stream.generate(() -> new Bot(address)).limit(2).toList();
            List<CompletableFuture<Bot.Answer>> imports = devices.stream()
                    .map(device -> CompletableFuture.supplyAsync(() -> device.importFile(file)))
                    .toList();
            Bot other = new Bot(address);
            other.memorise(other.open("guess", "{}", "Ben"), 13);
            imports.forEach(answer -> assertThat(
                            answer.join().expect(200).at("/added/games").asInt())
                    .isEqualTo(29_000));

            Bot device = devices.get(0);
            assertThat(device.progress("Ana").at("/guess/right").asInt()).isEqualTo(29_000 * 39);
            Path export = device.download(
                    "/api/players/" + device.player("Ana") + "/export.json", files.resolve("export.json"));
            assertThat(Files.size(export)).isBetween(Files.size(file), Files.size(file) + 1000);
        }
    }

    @Test
    void aRequestThatRunsOutOfMemoryIsToldSoAndTheOthersPlayOn(@TempDir Path files) throws Exception {
        Path file = LargeExport.write(
                files.resolve("large.json"), Stream.of(), Stream.of("{\"name\": \"" + "é→".repeat(9_000_000) + "\"}"));
        try (JarProcess server = withHeap("48m")) {
            Bot device = new Bot(server.address());
            device.importFile(file).assertError(503, "short of memory");
            device.solve(device.open("river", "{}", "Ana"), 0);
        }
    }

    private JarProcess withHeap(String size) {
        return new JarProcess(
                Map.of("JDK_JAVA_OPTIONS", "-Xmx" + size), "--port", "0", "--no-browser", "--data", data.toString());
    }

    private void assertRefused(String cause) throws Exception {
        byte[] before = Files.readAllBytes(file());
        assertThat(JarProcess.serving(data).endsWith(1))
                .contains(data.toString(), cause)
                .doesNotContain("Exception");
        assertThat(file()).hasBinaryContent(before);
    }

    private Path file() {
        return data.resolve(Sqlite.FILE_NAME);
    }

    private Jdbi database() {
        return Jdbi.create("jdbc:sqlite:" + file());
    }
}
