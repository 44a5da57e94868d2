package brainyard.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** A real PostgreSQL on loopback, in a temporary folder. {@code POSTGRES_BIN} names its programs if they are not Debian's. */
public final class PostgresServer {
    private static PostgresServer shared;

    private final Path folder;
    private final int port;
    private int databases;

    private PostgresServer() throws IOException {
        folder = Files.createTempDirectory("brainyard-postgres");
        if (asRoot()) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        run("initdb", "--no-sync", "--auth=trust", "--encoding=UTF8", "--locale=C", "--username=brainyard");
        start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            crash();
            deleteFolder();
        }));
    }

    /** One for all the tests in this process. */
    public static synchronized PostgresServer get() {
        try {
            shared = shared == null ? new PostgresServer() : shared;
            return shared;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Creates an empty database, and returns its URL. */
    public String newDatabase() {
        String name = "test" + databases++;
        Jdbi.create(url("postgres")).useHandle(handle -> handle.execute("CREATE DATABASE " + name));
        return url(name);
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:%d/%s?user=brainyard&password=open-sesame".formatted(port, database);
    }

    public void start() {
        run("pg_ctl", "start", "--wait", "--log=log", "--options=-h 127.0.0.1 -k . -p " + port);
    }

    public void crash() {
        run("pg_ctl", "stop", "--wait", "--mode=immediate");
    }

    /** Until the result is closed, it keeps its connections and answers nothing, as when the network is cut. */
    public AutoCloseable frozen() throws IOException {
        ProcessHandle main = ProcessHandle.of(Long.parseLong(Files.readAllLines(folder.resolve("data/postmaster.pid"))
                        .get(0)))
                .orElseThrow();
        signal("STOP", Stream.of(main));
        signal("STOP", main.children());
        return () -> signal("CONT", Stream.concat(main.children(), Stream.of(main)));
    }

    private static void signal(String name, Stream<ProcessHandle> processes) throws IOException {
        String ids = processes.map(process -> " " + process.pid()).collect(Collectors.joining());
        new ProcessBuilder("sh", "-c", "kill -" + name + ids).start().onExit().join();
    }

    private void deleteFolder() {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** PostgreSQL refuses to run as root. */
    private static boolean asRoot() {
        return System.getProperty("user.name").equals("root");
    }

    private void run(String program, String... arguments) {
        try {
            List<String> command = new ArrayList<>(
                    asRoot() ? List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups") : List.of());
            command.addAll(List.of(programs().resolve(program).toString(), "--pgdata=" + folder.resolve("data")));
            command.addAll(List.of(arguments));
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String printed = process.inputReader().lines().collect(Collectors.joining("\n"));
            assertThat(process.onExit().join().exitValue()).as(printed).isZero();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Path programs() throws IOException {
        if (System.getenv("POSTGRES_BIN") != null) {
            return Path.of(System.getenv("POSTGRES_BIN"));
        }
        try (Stream<Path> versions = Files.list(Path.of("/usr/lib/postgresql"))) {
            return versions.map(version -> version.resolve("bin"))
                    .filter(bin -> Files.exists(bin.resolve("initdb")))
                    .max(Comparator.naturalOrder())
                    .orElseThrow();
        }
    }
}
