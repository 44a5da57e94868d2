package brainyard.pocket.memory;

import brainyard.store.Store;
import brainyard.store.Transaction;
import java.util.function.Function;

/** A store for one thread. Its transactions do not nest. */
public final class MemoryStore implements Store {
    private final Journal journal = new Journal();
    private final Transaction rows = new MemoryTransaction(journal);

    @Override
    public <T> T read(Function<Transaction, T> queries) {
        return queries.apply(rows);
    }

    @Override
    public <T> T write(Function<Transaction, T> change) {
        try {
            T result = change.apply(rows);
            journal.commit();
            return result;
        } finally {
            journal.rollBack();
        }
    }
}
