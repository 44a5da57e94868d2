package brainyard.tools.pictures;

import brainyard.support.TestServer;
import brainyard.support.Visitor;
import brainyard.tools.Program;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** Takes the README's pictures into the folder that its argument names. ImageMagick's convert joins the frames. */
public final class TakePictures {
    private static final int FRAME_MS = 80;
    private static final int FRAMES = 64;
    /** The page's animations are slowed by this much, so that the camera keeps up with them. */
    private static final int SLOWED = 5;

    private TakePictures() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        try (TestServer server = new TestServer();
                Visitor visitor = new Visitor(server.address(), Visitor.Screen.LAPTOP, ReducedMotion.NO_PREFERENCE)) {
            filmCrossing(visitor, folder.resolve("crossing.gif"));

            visitor.sitDown("guess", "{'piles': 3}", "Ana", "Ben");
            visitor.press("Turn the cards up");
            visitor.sees("Remember who sits where");
            visitor.waitForStillness();
            Path study = folder.resolve("study.png");
            visitor.page().screenshot(new Page.ScreenshotOptions().setPath(study));
            Program.run("convert", study.toString(), "-colors", "255", study.toString());
        }
        System.exit(0);
    }

    private static void filmCrossing(Visitor visitor, Path film) throws IOException, InterruptedException {
        String code = visitor.bot().open("river", "{}", "Ana", "Ben");
        visitor.bot().row(code, 0, 0);
        Page page = visitor.page();
        page.navigate("/t/" + code);
        visitor.devTools("Animation.setPlaybackRate", Map.of("playbackRate", 1.0 / SLOWED));
        Path frames = Files.createTempDirectory(Path.of("target"), "frames");
        Map<Integer, String> tapAtFrame = Map.of(4, "Goose", 22, "Cross the river");
        Instant start = Instant.now();
        for (int frame = 0; frame < FRAMES; frame++) {
            Instant due = start.plusMillis((long) frame * FRAME_MS * SLOWED);
            page.waitForTimeout(
                    Math.max(0, (int) Duration.between(Instant.now(), due).toMillis()));
            Optional.ofNullable(tapAtFrame.get(frame)).ifPresent(visitor::tap);
            page.screenshot(new Page.ScreenshotOptions().setPath(frames.resolve("%03d.png".formatted(frame))));
        }
        Program.run(
                "convert",
                "-delay",
                String.valueOf(FRAME_MS / 10),
                frames + "/*.png",
                "-resize",
                "800x",
                "+dither",
                "+remap",
                "-fuzz",
                "3%",
                "-layers",
                "optimize",
                film.toString());
    }
}
