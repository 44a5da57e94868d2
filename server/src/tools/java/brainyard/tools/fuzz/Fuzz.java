package brainyard.tools.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import brainyard.support.JarProcess;
import brainyard.text.Words;
import com.code_intelligence.jazzer.Jazzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Fuzzes the named targets, or all, one after another. The corpus, log and findings of each go to target/fuzz. */
public final class Fuzz {
    private static final int USUAL_SECONDS = 40;
    private static final int SLOWEST_READ_SECONDS = 10;
    private static final String EXECUTIONS = "stat::number_of_executed_units:";

    private Fuzz() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int seconds = args.length > 0 ? Integer.parseInt(args[0]) : USUAL_SECONDS;
        List<Target> targets = args.length > 1
                ? Arrays.stream(args)
                        .skip(1)
                        .map(name -> Target.valueOf(name.toUpperCase(Locale.ROOT)))
                        .toList()
                : List.of(Target.values());
        boolean clean = true;
        for (Target target : targets) {
            clean &= survives(target, seconds);
        }
        System.exit(clean ? 0 : 1);
    }

    /** Jazzer ends the process that it runs in, so each target gets its own. */
    private static boolean survives(Target target, int seconds) throws IOException, InterruptedException {
        Path folder = Path.of("target", "fuzz", Words.slug(target));
        Path corpus = seed(target, folder.resolve("corpus"));
        Path log = folder.resolve("log.txt");
        int status = new ProcessBuilder(
                        JarProcess.JAVA,
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-D" + Harness.TARGET_PROPERTY + "=" + target,
                        Jazzer.class.getName(),
                        "--target_class=" + Harness.class.getName(),
                        "--instrumentation_includes=brainyard.**",
                        "--reproducer_path=" + folder,
                        "-artifact_prefix=" + folder + "/",
                        "-max_total_time=" + seconds,
                        "-timeout=" + SLOWEST_READ_SECONDS,
                        "-print_final_stats=1",
                        corpus.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        System.out.printf(
                "%s: %s executions, %s%n",
                Words.slug(target), executions(log), status == 0 ? "no finding" : "FAILED: see " + log);
        return status == 0;
    }

    private static Path seed(Target target, Path corpus) throws IOException {
        Files.createDirectories(corpus);
        List<byte[]> seeds = target.seeds();
        for (int index = 0; index < seeds.size(); index++) {
            Files.write(corpus.resolve("seed-" + index), seeds.get(index));
        }
        return corpus;
    }

    private static String executions(Path log) throws IOException {
        return Files.readAllLines(log, ISO_8859_1).stream()
                .filter(line -> line.startsWith(EXECUTIONS))
                .map(line -> line.substring(EXECUTIONS.length()).strip())
                .findFirst()
                .orElse("no");
    }
}
