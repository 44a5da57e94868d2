package brainyard.support;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The built jar, run as a user runs it. */
public final class JarProcess implements AutoCloseable {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    public static final String JAR = "target/brainyard.jar";

    private static final Pattern ADDRESS = Pattern.compile("http://[\\w.]+:\\d+");

    private final Process process;
    private final BufferedReader output;
    private final StringBuilder printed = new StringBuilder();

    public JarProcess(String... arguments) {
        this(Map.of(), arguments);
    }

    /** Compiles less, and so starts sooner on a machine that is busy with other tests. */
    public JarProcess(Map<String, String> environment, String... arguments) {
        this(quickJava(environment, arguments));
    }

    public JarProcess(ProcessBuilder command) {
        try {
            process = command.redirectErrorStream(true).start();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        output = process.inputReader();
    }

    private static ProcessBuilder quickJava(Map<String, String> environment, String... arguments) {
        ProcessBuilder java = new ProcessBuilder(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", JAR);
        java.command().addAll(List.of(arguments));
        java.environment().putAll(environment);
        return java;
    }

    public static JarProcess serving(Path data) {
        return new JarProcess("--port", "0", "--no-browser", "--data", data.toString());
    }

    /** Waits until the server is ready. */
    public String address() throws IOException {
        Matcher address = ADDRESS.matcher(printed);
        while (!address.reset().find()) {
            printed.append(requireNonNull(output.readLine(), printed::toString)).append('\n');
        }
        return address.group();
    }

    /** Waits for the end, and returns all that was printed. */
    public String endsWith(int status) {
        output.lines().forEach(line -> printed.append(line).append('\n'));
        assertThat(process.onExit().join().exitValue()).as(printed.toString()).isEqualTo(status);
        return printed.toString();
    }

    public String printed() {
        return printed.toString();
    }

    public Duration cpuTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** All the memory that it occupies, as Linux counts it. */
    public long residentMegabytes() throws IOException {
        String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
        return Long.parseLong(status.replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1")) / 1024;
    }

    /** Makes every write past this many bytes of a file fail, as a full or read-only disk does. */
    public void limitFileSize(String bytes) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("prlimit", "--pid=" + process.pid(), "--fsize=" + bytes + ":")
                        .start()
                        .waitFor())
                .isZero();
    }

    /** Sends SIGTERM, and waits for the end. */
    public void terminate() {
        process.toHandle().destroy();
        process.onExit().join();
    }

    /** Gives the process no chance to tidy up. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
