package brainyard.tools.bench;

import brainyard.support.JarProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A way in which people start Brainyard. */
record Launch(String heading, List<String> program) {
    static final Launch JAR = jar(List.of());
    static final Launch PLAY = new Launch("`./play`", List.of("./play"));
    static final List<Launch> BOTH = List.of(JAR, PLAY);

    static Launch jar(List<String> javaOptions) {
        return new Launch(
                "`java -jar`",
                Stream.of(List.of(JarProcess.JAVA), javaOptions, List.of("-jar", JarProcess.JAR))
                        .flatMap(List::stream)
                        .toList());
    }

    /** Under the build's folder, since the system's temporary one may be in memory. */
    static Path newFolder() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(Path.of("target/bench")), "data");
    }

    List<String> command(String... arguments) {
        return Stream.concat(program.stream(), Stream.of(arguments)).toList();
    }

    JarProcess run(String... arguments) {
        return new JarProcess(new ProcessBuilder(command(arguments)));
    }

    /** @param storage the option that says where the data is */
    JarProcess serve(String storage) {
        return run("--port=0", "--no-browser", "--no-rate-limit", storage);
    }
}
