package brainyard.deck;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * Where one card stands in the box schedule.
 *
 * @param due empty until the card has been asked
 * @param run right answers since the last miss
 * @param millis what the last answer took
 */
public record CardRecord(int box, Optional<LocalDate> due, int right, int wrong, int run, int millis) {
    public static final int QUICK_MILLIS = 4000;
    static final CardRecord NEW = new CardRecord(0, Optional.empty(), 0, 0, 0, 0);

    private static final List<Integer> DAYS_BY_BOX = List.of(0, 1, 3, 7, 14, 30);
    private static final int HIGHEST_SLOW_BOX = 2;
    /** One right answer just after seeing the correction proves little. */
    private static final int RUN_THAT_MENDS = 2;

    /** A card moves up only when it is due, so that cramming does not put off its next review. */
    CardRecord after(boolean correct, int took, LocalDate day) {
        if (!correct) {
            return new CardRecord(0, Optional.of(day), right, wrong + 1, 0, took);
        }
        if (due.filter(day::isBefore).isPresent()) {
            return new CardRecord(box, due, right + 1, wrong, run + 1, took);
        }
        int next = Math.min(box + 1, took <= QUICK_MILLIS ? DAYS_BY_BOX.size() - 1 : HIGHEST_SLOW_BOX);
        return new CardRecord(next, Optional.of(day.plusDays(DAYS_BY_BOX.get(next))), right + 1, wrong, run + 1, took);
    }

    public boolean dueBy(LocalDate day) {
        return due.filter(date -> !date.isAfter(day)).isPresent();
    }

    public int answers() {
        return right + wrong;
    }

    public Strength strength() {
        if (answers() == 0) {
            return Strength.NEW;
        }
        if (wrong > 0 && run < RUN_THAT_MENDS) {
            return Strength.SHAKY;
        }
        return millis <= QUICK_MILLIS ? Strength.SOLID : Strength.SLOW;
    }
}
