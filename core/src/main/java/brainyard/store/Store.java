package brainyard.store;

import java.util.function.Consumer;
import java.util.function.Function;

/** Where everything is kept. Each call blocks, and throws a {@link StoreFailure} if the storage fails. */
public interface Store {
    /** Runs the queries against one snapshot. */
    <T> T read(Function<Transaction, T> queries);

    /**
     * Returns once the whole change is safely stored. No other change comes between its reads and its writes, and if it
     * throws, none of it is kept. It may be run twice, so it must do nothing but use its transaction.
     */
    <T> T write(Function<Transaction, T> change);

    /** As {@link #write}, for a change with no result. */
    default void change(Consumer<Transaction> change) {
        write(rows -> {
            change.accept(rows);
            return true;
        });
    }
}
