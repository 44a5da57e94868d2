package brainyard.server;

import brainyard.sql.Database;
import brainyard.sql.Engine;
import brainyard.sql.Postgres;
import brainyard.sql.Sqlite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Where the data is: in PostgreSQL if there is a URL, and otherwise in the folder. */
public record Storage(Path folder, Optional<String> url) {
    /** For a server, which has the folder to itself. */
    Database claim() throws StartFailure {
        return open(() -> Sqlite.claim(folder));
    }

    /** Runs a job on the database, which a running server may be using too. */
    public <T> T use(Function<Database, T> job) throws StartFailure {
        try (Database database = open(() -> Sqlite.visit(folder))) {
            return job.apply(database);
        }
    }

    private interface Opening {
        Engine open() throws IOException;
    }

    private Database open(Opening embedded) throws StartFailure {
        try {
            Engine engine = url.isPresent() ? new Postgres(url.get()) : embedded.open();
            try {
                return new Database(engine);
            } catch (RuntimeException failure) {
                engine.close();
                throw failure;
            }
        } catch (IOException | RuntimeException failure) {
            throw url.isPresent() ? StartFailure.ofDatabase(failure) : StartFailure.ofData(folder, failure);
        }
    }

    /** Never the URL, which may hold a password. */
    @Override
    public String toString() {
        return url.isPresent() ? "PostgreSQL" : folder.toString();
    }
}
