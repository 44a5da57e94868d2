package brainyard.pocket.memory;

import brainyard.store.DailyRows;
import java.time.LocalDate;
import java.util.Optional;

record MemoryDailyRows(Rows<LocalDate, String> rows) implements DailyRows {

    @Override
    public Optional<String> find(LocalDate day) {
        return rows.find(day);
    }

    @Override
    public void add(LocalDate day, String puzzle) {
        rows.put(day, puzzle);
    }
}
