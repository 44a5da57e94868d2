package brainyard.tools.bench;

import brainyard.support.Bot;
import brainyard.support.Landing;
import brainyard.support.TestServer;
import brainyard.support.Traffic;
import brainyard.support.Traffic.Download;
import brainyard.support.Visitor;
import brainyard.support.Visitor.Screen;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a first visit to each page weighs, how long it takes on a slow phone, and what a second visit fetches. */
public final class VisitTimes {
    private static final int WARM_UP_REQUESTS = 100;
    private static final int COLD_LOADS = 7;
    private static final int CPU_SLOWDOWN = 4;
    private static final int ROUND_TRIP_MS = 150;
    private static final int BYTES_PER_SECOND = 1_600_000 / 8;
    /** The page is left alone until any later and larger paint would have happened. */
    private static final int SETTLING_MS = 400;

    private static final String LOADED_AND_PAINTED = """
            () => new Promise((done) => new PerformanceObserver((paints) => done(Math.max(
              paints.getEntries().at(-1).startTime,
              performance.getEntriesByType('navigation')[0].loadEventEnd,
            ))).observe({ type: 'largest-contentful-paint', buffered: true }))""";

    private final TestServer server;
    private final Landing landing;

    private VisitTimes(TestServer server, Landing landing) {
        this.server = server;
        this.landing = landing;
    }

    /** Measures the landings that the arguments name, or else all. */
    public static void main(String[] args) {
        List<Landing> landings = args.length == 0
                ? List.of(Landing.values())
                : Stream.of(args).map(Landing::valueOf).toList();
        Markdown.header(
                "Page",
                List.of("First visit", "With gzip only", "Ready at 390×844, ms", "At 1280×800, ms", "Second visit"));
        try (TestServer server = new TestServer()) {
            landings.forEach(landing -> new VisitTimes(server, landing).printRow());
        }
        System.exit(0);
    }

    private void printRow() {
        warmUp();
        Markdown.row(
                landing.title(),
                List.of(
                        weight(asNewcomer(Screen.LAPTOP, this::firstVisit)),
                        weight(asNewcomer(Screen.LAPTOP, this::firstVisitWithGzip)),
                        medianMillis(Screen.PHONE),
                        medianMillis(Screen.LAPTOP),
                        weight(asNewcomer(Screen.LAPTOP, this::secondVisit))));
    }

    private void warmUp() {
        Bot device = server.newDevice();
        String path = landing.prepareFor(device);
        IntStream.range(0, WARM_UP_REQUESTS).forEach(request -> device.get(path, "Accept-Encoding", "gzip"));
    }

    private List<Download> firstVisit(Visitor visitor) {
        return new Traffic(visitor.page()).visit(landing.prepareFor(visitor.bot()));
    }

    private List<Download> firstVisitWithGzip(Visitor visitor) {
        return new Traffic(visitor.page()).offeringOnlyGzip().visit(landing.prepareFor(visitor.bot()));
    }

    private List<Download> secondVisit(Visitor visitor) {
        Traffic traffic = new Traffic(visitor.page());
        String path = landing.prepareFor(visitor.bot());
        traffic.visit(path);
        return traffic.visit(path);
    }

    private String medianMillis(Screen screen) {
        Timings loads = new Timings();
        IntStream.range(0, COLD_LOADS).forEach(load -> loads.add(asNewcomer(screen, this::millisOnSlowPhone)));
        return loads.percentiles(50);
    }

    private double millisOnSlowPhone(Visitor visitor) {
        String path = landing.prepareFor(visitor.bot());
        visitor.devTools("Emulation.setCPUThrottlingRate", Map.of("rate", CPU_SLOWDOWN));
        visitor.devTools(
                "Network.emulateNetworkConditions",
                Map.of(
                        "offline", false,
                        "latency", ROUND_TRIP_MS,
                        "downloadThroughput", BYTES_PER_SECOND,
                        "uploadThroughput", BYTES_PER_SECOND));
        visitor.page().navigate(path);
        visitor.page().waitForTimeout(SETTLING_MS);
        return ((Number) visitor.page().evaluate(LOADED_AND_PAINTED)).doubleValue();
    }

    /** Each visitor has a browser profile of their own, whose cache is empty. */
    private <T> T asNewcomer(Screen screen, Function<Visitor, T> visit) {
        try (Visitor visitor = new Visitor(server.address(), screen, ReducedMotion.NO_PREFERENCE)) {
            return visit.apply(visitor);
        }
    }

    private static String weight(List<Download> downloads) {
        return String.format(Locale.ROOT, "%.1f kB in %d", Traffic.bytes(downloads) / 1000.0, downloads.size());
    }
}
