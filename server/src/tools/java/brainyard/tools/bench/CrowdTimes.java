package brainyard.tools.bench;

import brainyard.support.JarProcess;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClientOptions;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Connected players, each moving every 2 s. The arguments are how many, the minutes, and options for the server's Java. */
public final class CrowdTimes {
    /** The option is the one that docs/hosting.md gives for a machine of 512 MB. */
    private static final List<String> USUAL = List.of("10000", "10", "-Xmx320m");

    private static final Duration ARRIVING = Duration.ofSeconds(45);
    private static final int AIM_MS = 25;
    private static final int MOST_DETOURS = 12;

    private final Vertx vertx = Vertx.vertx();
    private final Context loop = vertx.getOrCreateContext();
    private final Random random = new Random(1);
    private final Script guess = Script.guess();
    private final List<Script> river =
            IntStream.rangeClosed(0, MOST_DETOURS).mapToObj(Script::river).toList();
    private final CompletableFuture<Timings> failure = new CompletableFuture<>();
    /** Touched only on the loop. */
    private Timings answers = new Timings();

    private CrowdTimes() {}

    public static void main(String[] args) throws IOException {
        List<String> asked = args.length == 0 ? USUAL : List.of(args);
        Launch launch = Launch.jar(asked.subList(2, asked.size()));
        CrowdTimes crowd = new CrowdTimes();
        try (JarProcess server = launch.serve("--data=" + Launch.newFolder())) {
            crowd.arrive(URI.create(server.address()), Integer.parseInt(asked.get(0)) / 2);
            crowd.measure(server, Integer.parseInt(asked.get(1)));
        } finally {
            crowd.vertx.close();
        }
    }

    private void arrive(URI server, int pairs) {
        Pair.Hall hall = new Pair.Hall(
                vertx,
                vertx.createHttpClient(new HttpClientOptions()),
                server,
                () -> random.nextBoolean() ? guess : river.get(random.nextInt(river.size())),
                millis -> answers.add(millis));
        loop.runOnContext(now -> {
            for (int pair = 0; pair < pairs; pair++) {
                vertx.setTimer(
                        1 + ARRIVING.toMillis() * pair / pairs,
                        timer -> new Pair(hall).play(failure::completeExceptionally));
            }
        });
        timesOver(ARRIVING);
    }

    private void measure(JarProcess server, int minutes) throws IOException {
        Markdown.header(
                "Minute",
                List.of(
                        "Moves",
                        "Median / 99% / worst, ms",
                        "Within " + AIM_MS + " ms",
                        "Memory, MB",
                        "CPU, % of a core"));
        for (int minute = 1; minute <= minutes; minute++) {
            Duration cpuBefore = server.cpuTime();
            Timings times = timesOver(Duration.ofMinutes(1));
            Markdown.row(
                    String.valueOf(minute),
                    List.of(
                            String.format(Locale.ROOT, "%,d", times.count()),
                            times.percentiles(50, 99, 100),
                            times.shareWithin(AIM_MS),
                            String.valueOf(server.residentMegabytes()),
                            String.valueOf(server.cpuTime()
                                    .minus(cpuBefore)
                                    .multipliedBy(100)
                                    .toMinutes())));
        }
    }

    /** Throws as soon as any request fails. */
    private Timings timesOver(Duration span) {
        CompletableFuture<Timings> taken = new CompletableFuture<>();
        loop.runOnContext(
                now -> vertx.timer(span.toMillis(), TimeUnit.MILLISECONDS).onSuccess(over -> {
                    taken.complete(answers);
                    answers = new Timings();
                }));
        return taken.applyToEither(failure, times -> times).join();
    }
}
