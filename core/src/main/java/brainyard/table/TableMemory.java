package brainyard.table;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Where an edition keeps tables between requests, so that each need not be replayed. It is only a cache of the store. */
public interface TableMemory {
    /** Runs the job once all earlier jobs on this table are done. It must not itself wait for a table. */
    <T> T inTurn(Code code, Supplier<T> job);

    Optional<Table<?, ?>> find(Code code);

    /** For a change that nobody who is watching needs to hear of. */
    void keep(Table<?, ?> table);

    /** Keeps the table, and tells those who are watching it. */
    void announce(Table<?, ?> table);

    void forget(Code code);

    /** Whether something else may be changing the same store, so that a table must catch up before each use. */
    boolean mayLag();

    /** Has each table that is outdated refreshed, in its turn and before any later job on it. */
    void refreshAll(Predicate<Table<?, ?>> outdated, Consumer<Table<?, ?>> refresh);
}
