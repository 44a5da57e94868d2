package brainyard.support;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The machine's own Chromium, started once: the one that {@code CHROMIUM} names, or else the lighter headless shell. */
public final class Chromium {
    public static final Browser BROWSER = launch();

    private Chromium() {}

    private static Browser launch() {
        String name = System.getenv().getOrDefault("CHROMIUM", "chromium-headless-shell");
        Path program = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder).resolve(name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(name + " is not on the PATH. ./check installs it."));
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        return playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        // Without a graphics card it would otherwise imitate one, at great cost.
                        .setArgs(List.of("--disable-gpu")));
    }
}
