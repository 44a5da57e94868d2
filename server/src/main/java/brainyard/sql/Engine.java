package brainyard.sql;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;

/** What differs between the two kinds of database. Everything else in the store is the same for both. */
public sealed interface Engine extends AutoCloseable permits Sqlite, Postgres {
    /** Connections on which a transaction sees one snapshot. */
    DataSource forReading();

    DataSource forWriting();

    /** What to run on each new connection. */
    String greeting();

    /** The words that the two spell differently, by the names that the migrations give them. */
    Map<String, String> dialect();

    /** The class-path folders of the migrations. */
    List<String> migrations();

    /** Fails at once during an outage, so that requests do not queue up to wait for a connection. */
    void requireReachable() throws SQLException;

    /** Starts a writing transaction, so that no other writer is between its reads and its writes. */
    void takeTurn(Handle transaction);

    /** Whether other servers may be changing the same data. */
    boolean shared();

    /**
     * Reports, on a thread of its own, the code of each table that any server changes.
     *
     * @param missedSome run whenever changes may have gone unreported
     */
    void watch(Consumer<String> changed, Runnable missedSome);

    @Override
    void close();
}
