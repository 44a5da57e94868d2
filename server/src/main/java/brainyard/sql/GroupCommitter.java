package brainyard.sql;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** The one writer. Changes that arrive during a commit share the next one, and so share its wait for the disk. */
final class GroupCommitter implements AutoCloseable {
    private static final Duration CLOSING_PATIENCE = Duration.ofSeconds(10);
    /** A group of this size shows that more are on their way. One player's moves, each sent after the last, never do. */
    private static final int CROWD = 4;
    /** How long a crowd is given to gather. A commit costs as much as dozens of changes, however few it holds. */
    private static final Duration GATHERING = Duration.ofMillis(8);

    private record Pending<T>(Function<Handle, T> change, CompletableFuture<T> saved) {
        /** Makes the change, and returns what to do once it is committed. */
        Runnable apply(Handle handle) {
            T value = change.apply(handle);
            return () -> saved.complete(value);
        }
    }

    private final Jdbi jdbi;
    private final Consumer<Handle> takeTurn;
    private final BlockingQueue<Pending<?>> waiting = new LinkedBlockingQueue<>();
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(task -> new Thread(task, "database-writer"));

    /** Stays open, with its prepared statements, for as long as one group follows another. */
    private @Nullable Handle handle;

    GroupCommitter(Jdbi jdbi, Consumer<Handle> takeTurn) {
        this.jdbi = jdbi;
        this.takeTurn = takeTurn;
    }

    <T> CompletableFuture<T> submit(Function<Handle, T> change) {
        Pending<T> pending = new Pending<>(change, new CompletableFuture<>());
        waiting.add(pending);
        thread.execute(this::commitWaiting);
        return pending.saved();
    }

    private void commitWaiting() {
        List<Pending<?>> group = new ArrayList<>();
        while (waiting.drainTo(group) > 0) {
            long began = System.nanoTime();
            commit(group);
            if (group.size() >= CROWD) {
                LockSupport.parkNanos(began + GATHERING.toNanos() - System.nanoTime());
            }
            group.clear();
        }
        closeHandle();
    }

    private void closeHandle() {
        Handle used = handle;
        handle = null;
        try {
            if (used != null) {
                used.close();
            }
        } catch (JdbiException broken) {
            // Its changes have been answered, and the pool drops a connection that has failed.
        }
    }

    /** Answers every change, even one that runs out of memory. */
    private void commit(List<Pending<?>> group) {
        try {
            handle = handle == null ? jdbi.open() : handle;
            handle.inTransaction(transaction -> {
                        takeTurn.accept(transaction);
                        return group.stream()
                                .map(pending -> pending.apply(transaction))
                                .toList();
                    })
                    .forEach(Runnable::run);
        } catch (RuntimeException | Error failure) {
            closeHandle();
            if (group.size() == 1 || failure instanceof ConnectionException) {
                Throwable told = failure instanceof JdbiException ofSql ? SqlFailures.explain(ofSql) : failure;
                group.forEach(pending -> pending.saved().completeExceptionally(told));
            } else {
                // One bad change must not fail its neighbours.
                group.forEach(pending -> commit(List.of(pending)));
            }
        }
    }

    @Override
    public void close() {
        thread.shutdown();
        try {
            thread.awaitTermination(CLOSING_PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
