package brainyard.cli;

import java.io.IOException;
import java.net.URI;

/** The user's own browser. Java's Desktop class is no use here: headless runtimes and many Linux desktops lack it. */
final class SystemBrowser {
    private SystemBrowser() {}

    /** Whether the system's opener could be started. */
    static boolean open(URI address) {
        String system = System.getProperty("os.name");
        String opener = system.startsWith("Windows") ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open";
        try {
            new ProcessBuilder(opener, address.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException missing) {
            return false;
        }
    }
}
