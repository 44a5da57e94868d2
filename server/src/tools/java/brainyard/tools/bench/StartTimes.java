package brainyard.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.json.Json;
import brainyard.river.Puzzle;
import brainyard.support.Bot;
import brainyard.support.JarProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** From starting the program until the home page has arrived, and how long its other commands take. */
public final class StartTimes {
    private static final int RUNS = 7;

    private interface Trial {
        double millis(Launch launch) throws IOException;
    }

    private StartTimes() {}

    public static void main(String[] args) throws IOException {
        Path used = Launch.newFolder();
        toFirstPage(Launch.JAR, "--data=" + used);
        Path classic = Files.writeString(used.resolve("classic.json"), Json.write(Puzzle.CLASSIC));
        Path largest = Files.writeString(used.resolve("largest.json"), Json.write(PuzzleTimes.largest(new Random(1))));

        Markdown.header(
                "Median / worst in ms",
                Launch.BOTH.stream().map(Launch::heading).toList());
        row("First page, new data folder", launch -> toFirstPage(launch, "--data=" + Launch.newFolder()));
        row("First page, used data folder", launch -> toFirstPage(launch, "--data=" + used));
        row("`--help`", launch -> toEnd(launch, "--help"));
        row("`solve`, the classic", launch -> toEnd(launch, "solve", classic.toString()));
        row("`solve`, the largest puzzle", launch -> toEnd(launch, "solve", largest.toString()));
    }

    static double toFirstPage(Launch launch, String storage) throws IOException {
        long start = System.nanoTime();
        try (JarProcess server = launch.serve(storage)) {
            assertThat(new Bot(server.address()).get("/").body()).contains("River Crossing");
            double millis = Timings.millisSince(start);
            server.terminate();
            return millis;
        }
    }

    static double toEnd(Launch launch, String... arguments) {
        long start = System.nanoTime();
        launch.run(arguments).endsWith(0);
        return Timings.millisSince(start);
    }

    private static void row(String name, Trial trial) throws IOException {
        List<String> cells = new ArrayList<>();
        for (Launch launch : Launch.BOTH) {
            Timings timings = new Timings();
            for (int run = 0; run < RUNS; run++) {
                timings.add(trial.millis(launch));
            }
            cells.add(timings.percentiles(50, 100));
        }
        Markdown.row(name, cells);
    }
}
