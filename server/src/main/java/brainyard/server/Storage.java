package brainyard.server;

import brainyard.store.Database;
import brainyard.store.Engine;
import brainyard.store.Postgres;
import brainyard.store.Sqlite;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Where the data is: in PostgreSQL if there is a URL, and otherwise in the folder. */
public record Storage(Path folder, Optional<String> url) {
    /** For a server, which has the folder to itself. */
    Database claim(Supplier<Vertx> vertx) throws StartFailure {
        return open(vertx, () -> Sqlite.claim(folder));
    }

    /** Runs a job on the database, which a running server may be using too. */
    public <T> T use(Function<Database, T> job) throws StartFailure {
        Vertx vertx = Brainyard.newVertx();
        try (Database database = open(() -> vertx, () -> Sqlite.visit(folder))) {
            return job.apply(database);
        } finally {
            vertx.close().await();
        }
    }

    private interface Opening {
        Engine open() throws IOException;
    }

    private Database open(Supplier<Vertx> vertx, Opening embedded) throws StartFailure {
        try {
            Engine engine = url.isPresent() ? new Postgres(url.get()) : embedded.open();
            try {
                return new Database(engine, vertx);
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
