package brainyard.server;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An error that no request has caught leaves the server in an unknown state, so it exits and can be started again. */
public final class FatalErrors {
    private static final int EXIT_STATUS = 70;
    private static final Logger LOG = LoggerFactory.getLogger(FatalErrors.class);

    private FatalErrors() {}

    public static void endTheProcess() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            try {
                LOG.error(failure instanceof Error ? "Brainyard cannot go on" : "A job failed", failure);
            } finally {
                if (failure instanceof Error) {
                    // A clean stop would need the threads and the memory that have just failed.
                    Runtime.getRuntime().halt(EXIT_STATUS);
                }
            }
        });
    }

    /** Vert.x would only log what its threads fail to catch. */
    static void passOn(Throwable uncaught) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, uncaught);
    }
}
