package brainyard.store;

import io.vertx.core.Future;
import java.time.LocalDate;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The daily puzzles that have been served. They are kept so that a better generator never changes one. */
public final class DailyStore {
    private final Database database;

    public DailyStore(Database database) {
        this.database = database;
    }

    public Future<Optional<String>> find(LocalDate day) {
        return database.read(handle -> find(handle, day));
    }

    /** Keeps the puzzle unless the day already has one, and returns the day's puzzle either way. */
    public Future<String> keep(LocalDate day, String puzzle) {
        return database.write(handle -> {
            handle.execute("INSERT INTO daily VALUES (?, ?) ON CONFLICT (day) DO NOTHING", day.toString(), puzzle);
            return find(handle, day).orElseThrow();
        });
    }

    private static Optional<String> find(Handle handle, LocalDate day) {
        return handle.select("SELECT puzzle FROM daily WHERE day = ?", day.toString())
                .mapTo(String.class)
                .findOne();
    }
}
