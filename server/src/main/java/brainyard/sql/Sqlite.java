package brainyard.sql;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The embedded database: one file, in a folder that one server uses at a time. */
public final class Sqlite implements Engine {
    public static final String FILE_NAME = "brainyard.db";
    private static final String LOCK_NAME = "brainyard.lock";

    private static final Logger LOG = LoggerFactory.getLogger(Sqlite.class);
    private static final int CACHE_KB = 16 * 1024;
    /** A page that changes again and again between two checkpoints is copied into the file only once. */
    private static final int PAGES_BETWEEN_CHECKPOINTS = 4000;

    private final Path file;
    private final Optional<FileChannel> lock;
    private final Soundness soundness;

    private Sqlite(Path file, Optional<FileChannel> lock) {
        this.file = file;
        this.lock = lock;
        this.soundness = new Soundness(file, readOnly());
    }

    /** Loads the driver, and all that a first query needs. Blocks. */
    public static void warmUp() {
        try {
            Jdbi.create(new SQLiteDataSource())
                    .useHandle(handle ->
                            handle.select("SELECT ?", "").mapTo(String.class).one());
        } catch (JdbiException unloadable) {
            // Opening the real database fails in the same way, and reports it.
        }
    }

    /** For a server. The system lets go of the folder when the process ends, however it ends. Blocks. */
    public static Sqlite claim(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            keepToOwner(Files.createDirectories(folder), "rwx------");
        }
        FileChannel lock =
                FileChannel.open(folder.resolve(LOCK_NAME), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (lock.tryLock() == null) {
                throw new IOException("another Brainyard is running on it");
            }
            return new Sqlite(folder.resolve(FILE_NAME), Optional.of(lock))
                    .inspected()
                    .keptToOwner();
        } catch (IOException | RuntimeException refused) {
            lock.close();
            throw refused;
        }
    }

    /** For a command, which may run beside the server. Never creates a database. Blocks. */
    public static Sqlite visit(Path folder) throws IOException {
        if (!Files.exists(folder.resolve(FILE_NAME))) {
            throw new IOException("there is no database there");
        }
        return new Sqlite(folder.resolve(FILE_NAME), Optional.empty()).inspected();
    }

    /** Reads only, so that a file which is refused is left exactly as it was. */
    private Sqlite inspected() throws IOException {
        if (Files.exists(file)) {
            if (lock.isPresent()) {
                soundness.checkForServing();
            }
            List<String> tables = Jdbi.create(readOnly())
                    .withHandle(handle -> handle.select("SELECT name FROM sqlite_schema")
                            .mapTo(String.class)
                            .list());
            if (!tables.isEmpty() && !tables.contains("flyway_schema_history")) {
                throw new IOException(FILE_NAME + " belongs to another program");
            }
            Migrations.requireKnown(this, readOnly());
        }
        return this;
    }

    /** SQLite gives a new log the permissions of the database, but keeps those of a log that a kill left behind. */
    private Sqlite keptToOwner() throws IOException {
        if (!Files.exists(file)) {
            Files.createFile(file);
        }
        for (String suffix : List.of("", "-wal", "-shm")) {
            Path part = file.resolveSibling(FILE_NAME + suffix);
            if (Files.exists(part)) {
                keepToOwner(part, "rw-------");
            }
        }
        return this;
    }

    private static void keepToOwner(Path path, String permissions) {
        PosixFileAttributeView attributes = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        try {
            // Windows has no such permissions, and keeps a user's data folder private by itself.
            if (attributes != null) {
                attributes.setPermissions(PosixFilePermissions.fromString(permissions));
            }
        } catch (IOException refused) {
            LOG.warn("Other users of this computer may be able to read {}: its permissions cannot be changed.", path);
        }
    }

    /** Writes a consistent copy to a new file, which appears only once it is whole. Blocks. */
    public void copyTo(Path target) throws IOException {
        if (Files.exists(target)) {
            throw new IOException("it exists already, and a backup never replaces a file");
        }
        soundness.checkNow();
        Path partial = Files.createTempFile(target.toAbsolutePath().getParent(), FILE_NAME, ".partial");
        try {
            Jdbi.create(readOnly()).useHandle(handle -> handle.execute("VACUUM INTO ?", partial.toString()));
            Files.move(partial, target);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private DataSource readOnly() {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        return source(config);
    }

    @Override
    public DataSource forReading() {
        return source(usual());
    }

    @Override
    public DataSource forWriting() {
        SQLiteConfig config = usual();
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.setCacheSize(-CACHE_KB);
        config.setWalAutocheckpoint(PAGES_BETWEEN_CHECKPOINTS);
        return source(config);
    }

    private static SQLiteConfig usual() {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);

        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        return config;
    }

    private DataSource source(SQLiteConfig config) {
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + file.toUri());
        return source;
    }

    /** On macOS, a plain fsync leaves the data in the drive's cache. The driver's own setting misspells this pragma. */
    @Override
    public String greeting() {
        return "PRAGMA fullfsync = ON";
    }

    @Override
    public Map<String, String> dialect() {
        return Map.of(
                "rising_key", "INTEGER PRIMARY KEY AUTOINCREMENT",
                "stored_by_key", "WITHOUT ROWID");
    }

    @Override
    public List<String> migrations() {
        return List.of("db/migration");
    }

    @Override
    public void requireReachable() {}

    /** An immediate transaction is the only writer already. */
    @Override
    public void takeTurn(Handle transaction) {
        soundness.requireForWriting();
    }

    @Override
    public boolean shared() {
        return false;
    }

    /** No other server can change the tables. */
    @Override
    public void watch(Consumer<String> changed, Runnable missedSome) {}

    @Override
    public void close() {
        lock.ifPresent(held -> {
            try (held) {
                soundness.noteStop();
            } catch (IOException failure) {
                LOG.warn("The stop could not be noted, so the next start will check the whole database first.");
            }
        });
    }
}
