package brainyard.store;

/** The database could not be read or written. */
public final class StoreFailure extends RuntimeException {
    /** Keeps the driver's complaint only: Jdbi's own message quotes the arguments, which can be hidden cards. */
    StoreFailure(RuntimeException cause) {
        super(cause.getCause() != null ? cause.getCause() : cause);
    }

    StoreFailure(String reason) {
        super(reason);
    }
}
