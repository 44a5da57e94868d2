package brainyard.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;

/** Runs an outside program to its end. One that is missing or fails is an {@link IOException} that names it. */
public final class Program {
    private Program() {}

    public static void run(String... command) throws IOException, InterruptedException {
        System.out.print(output(List.of(command)));
    }

    /** What it prints, apart from its errors, which go to the terminal. */
    public static String output(List<String> command) throws IOException, InterruptedException {
        Process process = start(command);
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        int status = process.waitFor();
        if (status != 0) {
            throw new IOException(String.join(" ", command) + " failed with status " + status);
        }
        return printed;
    }

    private static Process start(List<String> command) throws IOException {
        try {
            return new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
        } catch (IOException missing) {
            throw new IOException("Cannot run " + command.get(0) + ". Install it and put it on the PATH.", missing);
        }
    }
}
