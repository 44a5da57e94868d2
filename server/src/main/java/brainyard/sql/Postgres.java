package brainyard.sql;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** A PostgreSQL database, which any number of servers may share. */
public final class Postgres implements Engine {
    /** Held, since a logger that nothing refers to forgets its level. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

    private static final int SOCKET_PATIENCE_SECONDS = 30;
    private static final int QUIET_MILLIS = 250;

    /** With the quiet before it and a pool's own patience, a request is refused within three seconds of a freeze. */
    private static final int SILENCE_OF_AN_OUTAGE_MILLIS = 1500;

    private final PostgresConnections source = new PostgresConnections();
    private final ExecutorService watcher =
            Executors.newSingleThreadExecutor(task -> new Thread(task, "database-watcher"));

    /** Connects, and so blocks. The URL may hold a password, so neither it nor the driver's complaints about it are ever repeated. */
    public Postgres(String url) throws IOException {
        DRIVER_LOG.setLevel(Level.OFF);
        source.setSocketTimeout(SOCKET_PATIENCE_SECONDS);
        try {
            source.setUrl(url);
        } catch (IllegalArgumentException quotesTheUrl) {
            throw new IOException("its URL must look like jdbc:postgresql://HOST/NAME?user=USER&password=PASSWORD");
        }
        if (source.getServerNames()[0].contains("@")) {
            throw new IOException("its URL must end in ?user=USER&password=PASSWORD, and have neither before the host");
        }
        // The detail of an error quotes rows, which hold hidden cards.
        source.setLogServerErrorDetail(false);
        source.setReWriteBatchedInserts(true);
        Migrations.requireKnown(this, source);
    }

    @Override
    public DataSource forReading() {
        return source;
    }

    @Override
    public DataSource forWriting() {
        return source;
    }

    /** On tables that have not been analysed yet, it would take 100 ms to compile queries that run in one. */
    @Override
    public String greeting() {
        return "SET jit = off";
    }

    @Override
    public Map<String, String> dialect() {
        return Map.of(
                "rising_key", "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
                "stored_by_key", "");
    }

    @Override
    public List<String> migrations() {
        return List.of("db/migration", "db/postgresql");
    }

    @Override
    public void requireReachable() throws SQLException {
        if (source.down()) {
            throw new SQLException("PostgreSQL does not answer");
        }
    }

    /** A server that hangs during its turn loses it, and so holds the others up only briefly. */
    @Override
    public void takeTurn(Handle transaction) {
        transaction
                .select(
                        "SELECT set_config('idle_in_transaction_session_timeout', '10s', true), pg_advisory_xact_lock(hashtext('brainyard'))")
                .mapTo(String.class)
                .one();
    }

    @Override
    public boolean shared() {
        return true;
    }

    @Override
    public void watch(Consumer<String> changed, Runnable missedSome) {
        watcher.execute(() -> {
            try {
                while (!watcher.isShutdown()) {
                    listenUntilCutOff(changed, missedSome);
                    Thread.sleep(QUIET_MILLIS);
                }
            } catch (InterruptedException closed) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private void listenUntilCutOff(Consumer<String> changed, Runnable missedSome) {
        try (Connection connection = source.probe();
                Statement statement = connection.createStatement()) {
            connection.setNetworkTimeout(Runnable::run, SILENCE_OF_AN_OUTAGE_MILLIS);
            statement.execute("LISTEN table_changed");
            source.answering();
            missedSome.run();
            while (!watcher.isShutdown()) {
                PGNotification[] news = connection.unwrap(PGConnection.class).getNotifications(QUIET_MILLIS);
                if (news.length == 0) {
                    // Only a query shows that a silent connection is dead.
                    statement.execute("SELECT 1");
                }
                Arrays.stream(news)
                        .map(PGNotification::getParameter)
                        .distinct()
                        .takeWhile(code -> !watcher.isShutdown())
                        .forEach(changed);
            }
        } catch (SQLException cutOff) {
            source.lost();
        }
    }

    @Override
    public void close() {
        watcher.shutdownNow();
        source.answering();
    }
}
