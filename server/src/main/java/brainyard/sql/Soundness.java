package brainyard.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.store.StoreFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/**
 * Finds damage in the embedded database, which takes reading all of it. A clean stop leaves a note of the file's size
 * and time, so a large file that nothing has touched since can be checked while the server is already serving.
 */
final class Soundness {
    private static final String DAMAGED = "the database is damaged. Restore a backup";
    private static final Set<SQLiteErrorCode> DAMAGE =
            Set.of(SQLiteErrorCode.SQLITE_CORRUPT, SQLiteErrorCode.SQLITE_NOTADB);
    /** Up to this size, nobody notices the wait. */
    private static final long SMALL_BYTES = 16L * 1024 * 1024;

    private final Path file;
    private final Path note;
    private final DataSource readOnly;
    private volatile boolean damaged;

    Soundness(Path file, DataSource readOnly) {
        this.file = file;
        this.note = file.resolveSibling("brainyard.stopped");
        this.readOnly = readOnly;
    }

    /** Blocks. */
    void checkNow() throws IOException {
        check();
        if (damaged) {
            throw new IOException(DAMAGED);
        }
    }

    /** Blocks only if the file is small, or is not as a clean stop left it. */
    void checkForServing() throws IOException {
        if (Files.size(file) > SMALL_BYTES && Files.exists(note) && Arrays.equals(Files.readAllBytes(note), stamp())) {
            Thread checker = new Thread(this::check, "database-check");
            checker.setDaemon(true);
            checker.start();
        } else {
            checkNow();
        }
    }

    private void check() {
        try {
            damaged = !Jdbi.create(readOnly)
                    .withHandle(handle -> handle.select("PRAGMA quick_check(1)")
                            .mapTo(String.class)
                            .first())
                    .equals("ok");
        } catch (JdbiException failure) {
            damaged = failure.getCause() instanceof SQLiteException cause && DAMAGE.contains(cause.getResultCode());
            if (!damaged) {
                throw failure;
            }
        }
    }

    /** Nothing more is written to a file once damage has been found in it. */
    void requireForWriting() {
        if (damaged) {
            throw new StoreFailure(DAMAGED);
        }
    }

    /** Once every connection is closed. */
    void noteStop() throws IOException {
        if (damaged || !Files.exists(file)) {
            Files.deleteIfExists(note);
        } else {
            Files.write(note, stamp());
        }
    }

    private byte[] stamp() throws IOException {
        return (Files.size(file) + " bytes, written " + Files.getLastModifiedTime(file)).getBytes(UTF_8);
    }
}
