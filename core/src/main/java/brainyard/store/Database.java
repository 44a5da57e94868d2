package brainyard.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.argument.ArgumentFactory;
import org.jdbi.v3.core.argument.Arguments;

/** The database, of either kind. Work runs off the caller's thread, and its future completes back on it. */
public final class Database implements AutoCloseable {
    private static final int READERS = 4;
    private static final Duration CONNECTING_PATIENCE = Duration.ofSeconds(1);

    private final Vertx vertx;
    private final Engine engine;
    private final HikariDataSource readPool;
    private final HikariDataSource writePool;
    private final WorkerExecutor readingThreads;
    private final Jdbi readers;
    private final GroupCommitter writer;

    /**
     * Creates and migrates the tables as needed, and closes the engine when it is closed itself. Blocks.
     *
     * @param starting asked for last, so that it can start meanwhile
     */
    public Database(Engine engine, Supplier<Vertx> starting) {
        this.engine = engine;
        Migrations.apply(engine);
        readPool = pool(engine.forReading(), READERS, "TRANSACTION_REPEATABLE_READ");
        writePool = pool(engine.forWriting(), 1, "TRANSACTION_READ_COMMITTED");
        readers = jdbi(readPool);
        writer = new GroupCommitter(forSmallStatements(jdbi(writePool)), engine::takeTurn);
        vertx = starting.get();
        readingThreads = vertx.createSharedWorkerExecutor("database-reader", READERS);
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
        Jdbi jdbi = Jdbi.create(() -> {
            engine.requireReachable();
            return pool.getConnection();
        });
        engine.dialect().forEach(jdbi::define);
        return jdbi;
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

    /** Runs the queries against one snapshot. */
    <T> Future<T> read(Function<Handle, T> queries) {
        return readingThreads.executeBlocking(
                () -> {
                    try {
                        return readers.inTransaction(queries::apply);
                    } catch (JdbiException failure) {
                        throw StoreFailure.explain(failure);
                    }
                },
                false);
    }

    /** Succeeds once the whole change is on disk. The change may be run twice, so it must do nothing but SQL. */
    <T> Future<T> write(Function<Handle, T> change) {
        return Future.fromCompletionStage(writer.submit(change), vertx.getOrCreateContext());
    }

    boolean shared() {
        return engine.shared();
    }

    /** As {@link Engine#watch}, but reports on the caller's event loop. */
    void watch(Consumer<String> changed, Runnable missedSome) {
        Context loop = vertx.getOrCreateContext();
        engine.watch(
                code -> loop.runOnContext(now -> changed.accept(code)),
                () -> loop.runOnContext(now -> missedSome.run()));
    }

    /** Succeeds if the database can be both written and read. */
    public Future<?> check(Instant now) {
        return write(handle -> handle.execute(
                        "INSERT INTO health VALUES (1, ?) ON CONFLICT (id) DO UPDATE SET checked_at = excluded.checked_at",
                        now.toEpochMilli()))
                .compose(written -> read(handle -> handle.select("SELECT checked_at FROM health")
                        .mapTo(Long.class)
                        .one()));
    }

    /** Finishes the writes that are waiting. Blocks. */
    @Override
    public void close() {
        writer.close();
        readPool.close();
        writePool.close();
        engine.close();
    }
}
