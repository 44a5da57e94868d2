package brainyard.store;

/** The storage could not be read or written. */
public final class StoreFailure extends RuntimeException {
    public StoreFailure(Throwable cause) {
        super(cause);
    }

    public StoreFailure(String reason) {
        super(reason);
    }
}
