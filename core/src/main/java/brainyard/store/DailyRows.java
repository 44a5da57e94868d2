package brainyard.store;

import java.time.LocalDate;
import java.util.Optional;

/** The daily puzzles that have been served, as JSON. */
public interface DailyRows {
    Optional<String> find(LocalDate day);

    /** The day must have none yet. */
    void add(LocalDate day, String puzzle);
}
