package brainyard.tools.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints what the figures are measured on. */
public final class Machine {
    private Machine() {}

    public static void main(String[] args) throws IOException {
        String processor =
                Files.readString(Path.of("/proc/cpuinfo")).replaceFirst("(?s).*?model name\\s*: ([^\\n]*).*", "$1");
        long memoryKb = Long.parseLong(
                Files.readString(Path.of("/proc/meminfo")).replaceFirst("(?s)MemTotal:\\s*(\\d+).*", "$1"));
        System.out.printf(
                "%d cores of %s, %d GB, Java %s%n",
                Runtime.getRuntime().availableProcessors(), processor, Math.round(memoryKb / 1e6), Runtime.version());
    }
}
