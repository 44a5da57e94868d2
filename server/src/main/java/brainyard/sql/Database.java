package brainyard.sql;

import static java.util.Objects.requireNonNull;

import brainyard.store.Store;
import brainyard.store.Transaction;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.argument.ArgumentFactory;
import org.jdbi.v3.core.argument.Arguments;

/** The database, of either kind. Every call blocks, except {@link #submit}. */
public final class Database implements Store, AutoCloseable {
    private static final int READERS = 4;
    private static final Duration CONNECTING_PATIENCE = Duration.ofSeconds(1);

    private final Engine engine;
    private final HikariDataSource readPool;
    private final HikariDataSource writePool;

    /** Readers wait here, since the pool would give up on them. */
    private final Semaphore freeReaders = new Semaphore(READERS, true);

    private final Jdbi readers;
    private final GroupCommitter writer;

    /** Creates and migrates the tables as needed, and closes the engine when it is closed itself. */
    public Database(Engine engine) {
        this.engine = engine;
        Migrations.apply(engine);
        readPool = pool(engine.forReading(), READERS, "TRANSACTION_REPEATABLE_READ");
        writePool = pool(engine.forWriting(), 1, "TRANSACTION_READ_COMMITTED");
        readers = jdbi(readPool);
        writer = new GroupCommitter(forSmallStatements(jdbi(writePool)), engine::takeTurn);
    }

    private HikariDataSource pool(DataSource source, int size, String isolation) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setConnectionInitSql(engine.greeting());
        config.setMaximumPoolSize(size);
        config.setTransactionIsolation(isolation);
        config.setConnectionTimeout(CONNECTING_PATIENCE.toMillis());
        config.setValidationTimeout(CONNECTING_PATIENCE.toMillis() / 2);
        return new HikariDataSource(config);
    }

    private Jdbi jdbi(DataSource pool) {
        return Jdbi.create(() -> {
            engine.requireReachable();
            return pool.getConnection();
        });
    }

    /** The writer runs the same few statements all day, and setting each one up would cost more than running it. */
    private static Jdbi forSmallStatements(Jdbi jdbi) {
        return jdbi.setStatementBuilderFactory(connection -> new ReusedStatements())
                .configure(Arguments.class, arguments -> arguments.setPreparedArgumentsEnabled(false))
                .registerArgument(
                        (ArgumentFactory) (type, value, config) -> value instanceof String || value instanceof Number
                                ? Optional.of((position, statement, context) -> statement.setObject(position, value))
                                : Optional.empty());
    }

    @Override
    public <T> T read(Function<Transaction, T> queries) {
        return query(handle -> queries.apply(new SqlTransaction(handle)));
    }

    @Override
    public <T> T write(Function<Transaction, T> change) {
        return await(submit(change));
    }

    /** As {@link #write}, for a caller that must not block. */
    public <T> CompletableFuture<T> submit(Function<Transaction, T> change) {
        return writer.submit(handle -> change.apply(new SqlTransaction(handle)));
    }

    <T> T query(Function<Handle, T> queries) {
        freeReaders.acquireUninterruptibly();
        try {
            return readers.inTransaction(queries::apply);
        } catch (JdbiException failure) {
            throw SqlFailures.explain(failure);
        } finally {
            freeReaders.release();
        }
    }

    <T> T update(Function<Handle, T> change) {
        return await(writer.submit(change));
    }

    private static <T> T await(CompletableFuture<T> saved) {
        try {
            return saved.join();
        } catch (CompletionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) requireNonNull(failed.getCause());
        }
    }

    /** Whether other servers may be changing the same data. */
    public boolean shared() {
        return engine.shared();
    }

    /** As {@link Engine#watch}. */
    public void watch(Consumer<String> changed, Runnable missedSome) {
        engine.watch(changed, missedSome);
    }

    /** Returns if the database can be both written and read. */
    public void check(Instant now) {
        update(handle -> handle.execute(
                "INSERT INTO health VALUES (1, ?) ON CONFLICT (id) DO UPDATE SET checked_at = excluded.checked_at",
                now.toEpochMilli()));
        query(handle ->
                handle.select("SELECT checked_at FROM health").mapTo(Long.class).one());
    }

    /** Finishes the writes that are waiting. */
    @Override
    public void close() {
        writer.close();
        readPool.close();
        writePool.close();
        engine.close();
    }
}
