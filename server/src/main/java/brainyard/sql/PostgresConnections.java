package brainyard.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** The connections of one server to PostgreSQL. During an outage none is left to hang, and none is made. */
final class PostgresConnections extends PGSimpleDataSource {
    private final Set<Connection> handedOut = ConcurrentHashMap.newKeySet();
    private volatile CountDownLatch outage = new CountDownLatch(0);

    /** Waits for the end of an outage. A pool that had been refused would wait ever longer before it asked again. */
    @Override
    public Connection getConnection(@Nullable String user, @Nullable String password) throws SQLException {
        try {
            outage.await();
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
            throw new SQLException("the pool is closing", closing);
        }
        for (Connection earlier : List.copyOf(handedOut)) {
            if (earlier.isClosed()) {
                handedOut.remove(earlier);
            }
        }
        Connection connection = super.getConnection(user, password);
        handedOut.add(connection);
        return connection;
    }

    /** For the one thread that finds out whether PostgreSQL answers, and says so with the two methods below. */
    Connection probe() throws SQLException {
        return super.getConnection(getUser(), getPassword());
    }

    void answering() {
        outage.countDown();
    }

    void lost() {
        if (!down()) {
            outage = new CountDownLatch(1);
            handedOut.forEach(PostgresConnections::cut);
        }
    }

    private static void cut(Connection connection) {
        try {
            connection.abort(Runnable::run);
        } catch (SQLException alreadyGone) {
            // Whoever is using it finds that out either way.
        }
    }

    boolean down() {
        return outage.getCount() > 0;
    }
}
