package brainyard.sql;

import brainyard.store.StoreContract;
import brainyard.support.PostgresServer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** On SQLite or, with the system property {@code postgresql}, on PostgreSQL. */
class SqlStoreTest extends StoreContract {
    private static Database database;

    SqlStoreTest() {
        super(database);
    }

    @BeforeAll
    static void open(@TempDir Path folder) throws IOException {
        database = new Database(
                Boolean.getBoolean("postgresql")
                        ? new Postgres(PostgresServer.get().newDatabase())
                        : Sqlite.claim(folder));
    }

    @AfterAll
    static void close() {
        database.close();
    }
}
