package brainyard.support;

import brainyard.http.Front;
import brainyard.http.Limits;
import brainyard.http.WebServer;
import brainyard.server.Brainyard;
import brainyard.server.StartFailure;
import brainyard.server.Storage;
import brainyard.sql.Sqlite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A real server on loopback, with a real database in a folder of its own and a clock that tests can set. With the system property {@code postgresql}, its database is PostgreSQL. */
public final class TestServer implements AfterAllCallback, AutoCloseable {
    private final Path data;
    private final Front front;
    private final Limits limits;
    private final Optional<String> postgres =
            Boolean.getBoolean("postgresql") ? Optional.of(PostgresServer.get().newDatabase()) : Optional.empty();
    private final Random random = new Random(7);
    private final AtomicReference<Duration> clockOffset = new AtomicReference<>(Duration.ZERO);
    private Brainyard server;
    private int port;

    public TestServer() {
        this(Front.LOOPBACK, Limits.USUAL);
    }

    public TestServer(Front front, Limits limits) {
        this(front, limits, empty -> {});
    }

    /** Starts on a copy of the folder's brainyard.db or postgresql.sql, with the clock at this time. */
    public static TestServer restoredFrom(Path folder, Instant now) {
        return new TestServer(Front.LOOPBACK, Limits.USUAL, server -> {
            server.moveClock(Duration.between(server.now(), now));
            if (server.postgres.isPresent()) {
                server.sql(Files.readString(folder.resolve("postgresql.sql")));
            } else {
                Files.copy(folder.resolve(Sqlite.FILE_NAME), server.data.resolve(Sqlite.FILE_NAME));
            }
        });
    }

    private interface Preparation {
        void before(TestServer starting) throws IOException;
    }

    private TestServer(Front front, Limits limits, Preparation preparation) {
        this.front = front;
        this.limits = limits;
        try {
            data = Files.createTempDirectory(Path.of("target"), "test-data");
            preparation.before(this);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        start();
    }

    /** After {@link #close}, starts again on the same port and data. */
    public void start() {
        try {
            server = Brainyard.start(
                    new Storage(data, postgres), new WebServer.Settings(port, front, limits), this::now, random);
            port = server.port();
        } catch (StartFailure failure) {
            throw new IllegalStateException(failure);
        }
    }

    public Instant now() {
        return Instant.now().plus(clockOffset.get());
    }

    public void moveClock(Duration by) {
        clockOffset.updateAndGet(offset -> offset.plus(by));
    }

    public String address() {
        return "http://127.0.0.1:" + port;
    }

    public Set<String> routes() {
        return server.routes();
    }

    public Path data() {
        return data;
    }

    public Bot newDevice() {
        return new Bot(address());
    }

    /** Until the result is closed, the database refuses every move, as it would with a full disk. */
    public AutoCloseable failingSaves() {
        return failingInserts("log_entry");
    }

    public AutoCloseable failingInserts(String table) {
        if (postgres.isPresent()) {
            sql("ALTER TABLE " + table + " ADD CONSTRAINT full_disk CHECK (false) NOT VALID");
            return () -> sql("ALTER TABLE " + table + " DROP CONSTRAINT full_disk");
        }
        sql("CREATE TRIGGER full_disk BEFORE INSERT ON " + table + " BEGIN SELECT raise(FAIL, 'disk is full'); END");
        return () -> sql("DROP TRIGGER full_disk");
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection(postgres.orElse("jdbc:sqlite:" + data.resolve(Sqlite.FILE_NAME)));
    }

    /** The first column of each row. */
    public List<String> select(String query) {
        try (Connection connection = connect();
                Statement running = connection.createStatement();
                ResultSet rows = running.executeQuery(query)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    public void sql(String statement) {
        try (Connection connection = connect();
                Statement running = connection.createStatement()) {
            running.execute(statement);
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    @Override
    public void close() {
        server.close();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        close();
    }
}
