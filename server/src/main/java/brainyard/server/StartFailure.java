package brainyard.server;

import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Why the server cannot start, and what to do about it. */
public final class StartFailure extends Exception {
    private StartFailure(String advice, Throwable cause) {
        super(advice, cause);
    }

    public static StartFailure ofData(Path folder, Throwable cause) {
        return new StartFailure(
                "Brainyard cannot use its data in %s: %s.%nNothing there was changed. --data DIR chooses another folder."
                        .formatted(folder, reason(cause)),
                cause);
    }

    static StartFailure ofDatabase(Throwable cause) {
        return new StartFailure("Brainyard cannot use its PostgreSQL database: " + reason(cause) + ".", cause);
    }

    static StartFailure ofPort(int port, Throwable cause) {
        return new StartFailure("""
                Brainyard cannot listen on port %1$d: %2$s
                If Brainyard is already running, open localhost:%1$d in your browser.
                Otherwise choose another port with --port N, or let --port 0 find a free one.""".formatted(port, reason(cause)), cause);
    }

    public static String reason(Throwable failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "there is no such folder";
        }
        if (failure instanceof UnknownHostException) {
            return "its host is not known";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "it is not a folder";
        }
        return failure.getCause() == null ? String.valueOf(failure.getMessage()) : reason(failure.getCause());
    }
}
