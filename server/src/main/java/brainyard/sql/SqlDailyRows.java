package brainyard.sql;

import brainyard.store.DailyRows;
import java.time.LocalDate;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

record SqlDailyRows(Handle handle) implements DailyRows {

    @Override
    public Optional<String> find(LocalDate day) {
        return handle.select("SELECT puzzle FROM daily WHERE day = ?", day.toString())
                .mapTo(String.class)
                .findOne();
    }

    @Override
    public void add(LocalDate day, String puzzle) {
        handle.execute("INSERT INTO daily VALUES (?, ?)", day.toString(), puzzle);
    }
}
