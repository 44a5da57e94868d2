package brainyard;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.json.Json;
import brainyard.support.Bot;
import brainyard.support.JarProcess;
import brainyard.support.Puzzles;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarIT {
    @TempDir
    Path data;

    @Test
    void whoeverRunsTheServerCanRecoverAPlayersLinkWhileItRuns() throws Exception {
        try (JarProcess server = JarProcess.serving(data)) {
            new Bot(server.address()).open("river", "{}", "Ana", "Ben");
            new Bot(server.address()).open("river", "{}", "ben");
            assertThat(new JarProcess("link", "Ben", "--data", data.toString()).endsWith(1))
                    .contains("Several players")
                    .hasLineCount(3);

            String link = new JarProcess("--data", data.toString(), "link", "ana", "--address", server.address() + "/")
                    .endsWith(0)
                    .strip();
            Bot newPhone = new Bot(server.address());
            assertThat(newPhone.post(link.substring(server.address().length()), "")
                            .status())
                    .isEqualTo(303);
            assertThat(newPhone.get("/api/players").expect(200).findValuesAsText("name"))
                    .containsExactly("Ana");
        }
    }

    @Test
    void solvePrintsParAndTheCrossingsOrNamesTheFaultyField() throws Exception {
        Path file = Files.writeString(
                data.resolve("my puzzle.json"), "// Four cross by night.\n" + Json.write(Puzzles.LANTERN));
        assertThat(new JarProcess("solve", file.toString()).endsWith(0))
                .startsWith("Par 17\n1. over: cat, dog\n")
                .hasLineCount(6);
        Files.writeString(file, Json.write(Puzzles.LANTERN).replace("10", "21"));
        assertThat(new JarProcess("solve", file.toString()).endsWith(1))
                .contains("cast[3]: The cost must be from 1 to 20");
    }

    @Test
    void explainsItsOptionsAndVersion() throws Exception {
        assertThat(new JarProcess("--help").endsWith(0)).contains("--port", "--data", "--no-browser", "--lan");
        assertThat(new JarProcess("--version").endsWith(0)).matches("Brainyard \\d+\\.\\d+\\.\\d+\n");
        assertThat(new JarProcess("--port", "70000").endsWith(2)).contains("from 0 to 65535");
    }

    @Test
    void saysWhatToDoWhenThePortIsTaken() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = String.valueOf(taken.getLocalPort());
            assertThat(new JarProcess("--port", port, "--data", data.toString()).endsWith(1))
                    .contains("port " + port, "--port 0")
                    .doesNotContain("Exception");
        }
    }

    @Test
    void playSaysPlainlyThatJavaIsMissingFromAnyFolder() throws Exception {
        ProcessBuilder play =
                new ProcessBuilder(Path.of("play").toAbsolutePath().toString()).directory(data.toFile());
        play.environment().put("JAVA_HOME", data.toString());
        Process run = play.start();
        assertThat(run.errorReader().readLine()).contains("needs Java 17 or later");
        assertThat(run.waitFor()).isEqualTo(1);
    }
}
