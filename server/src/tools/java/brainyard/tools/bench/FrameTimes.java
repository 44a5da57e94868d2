package brainyard.tools.bench;

import brainyard.game.InJson;
import brainyard.guess.GuessMove;
import brainyard.json.Json;
import brainyard.support.TestServer;
import brainyard.support.Visitor;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Frame times during crossings and deals, and how soon a tap shows, with the CPU slowed four times. */
public final class FrameTimes {
    private static final int CPU_SLOWDOWN = 4;
    private static final int ROUNDS = 6;
    private static final int FRAME_BUDGET_MS = 17;

    /** Records the gaps between frames, and the time from each click to the end of the frame that follows it. */
    private static final String RECORDER = """
            window.recorded = { frames: [], taps: [] };
            let last;
            const frame = (now) => {
              if (last) recorded.frames.push(now - last);
              last = now;
              requestAnimationFrame(frame);
            };
            requestAnimationFrame(frame);
            addEventListener('click', ({ timeStamp }) => requestAnimationFrame(() =>
              setTimeout(() => recorded.taps.push(performance.now() - timeStamp))), true);""";

    @InJson
    record Recording(List<Double> frames, List<Double> taps) {}

    private final Visitor visitor;
    private final Timings frames = new Timings();
    private final Timings taps = new Timings();

    private FrameTimes(Visitor visitor) {
        this.visitor = visitor;
        visitor.page().addInitScript(RECORDER);
        visitor.devTools("Emulation.setCPUThrottlingRate", Map.of("rate", CPU_SLOWDOWN));
    }

    public static void main(String[] args) {
        Markdown.header(
                "Scene",
                List.of("Frames within " + FRAME_BUDGET_MS + " ms", "Worst frame, ms", "Tap, median / worst in ms"));
        try (TestServer server = new TestServer()) {
            for (Visitor.Screen screen : List.of(Visitor.Screen.PHONE, Visitor.Screen.LAPTOP)) {
                measure(server, screen, "Crossing", FrameTimes::cross);
                measure(server, screen, "Deal", FrameTimes::deal);
            }
        }
        System.exit(0);
    }

    private static void measure(TestServer server, Visitor.Screen screen, String name, Consumer<FrameTimes> play) {
        try (Visitor visitor = new Visitor(server.address(), screen, ReducedMotion.NO_PREFERENCE)) {
            FrameTimes run = new FrameTimes(visitor);
            play.accept(run);
            Markdown.row(
                    name + ", " + screen.width() + "×" + screen.height(),
                    List.of(
                            run.frames.shareWithin(FRAME_BUDGET_MS),
                            run.frames.percentiles(100),
                            run.taps.percentiles(50, 100)));
        }
    }

    private void cross() {
        String code = visitor.bot().open("river", "{}", "Ana", "Ben");
        visitor.bot().row(code, 0, 0);
        visitor.page().navigate("/t/" + code);
        for (int round = 0; round < ROUNDS; round++) {
            record("Goose", 1300);
            record("Cross the river", 3200);
        }
    }

    private void deal() {
        String code = visitor.bot().open("guess", "{}", "Ana");
        visitor.bot().play(code, 0, new GuessMove.Look(), new GuessMove.Ready());
        visitor.page().navigate("/t/" + code);
        for (int round = 0; round < ROUNDS; round++) {
            record("Deal a card", 600);
            record("Q$", 100);
            record("Hearts", 700);
        }
    }

    /** The page is left alone while it is recorded: finding a button would cost it frames. */
    private void record(String button, int millis) {
        BoundingBox box = visitor.button(button).boundingBox();
        Page page = visitor.page();
        page.evaluate(
                "() => new Promise((done) => setTimeout(done, 200)).then(() => { recorded = { frames: [], taps: [] } })");
        page.mouse().click(box.x + box.width / 2, box.y + box.height / 2);
        page.waitForTimeout(millis);
        Recording recording =
                Json.readStored((String) page.evaluate("() => JSON.stringify(recorded)"), Recording.class);
        recording.frames().forEach(frames::add);
        recording.taps().forEach(taps::add);
    }
}
