package brainyard.text;

import java.time.LocalDate;

/** Dates, in words. */
public final class DateWords {
    private DateWords() {}

    /** "4 Jan". */
    public static Message dayAndMonth(LocalDate date) {
        return DateText.dayAndMonth(date.getDayOfMonth(), DateText.shortMonth(date.getMonth()));
    }

    /** "4 Jan 2027". */
    public static Message withYear(LocalDate date) {
        return DateText.withYear(date.getDayOfMonth(), DateText.shortMonth(date.getMonth()), year(date));
    }

    /** "Monday 4 January 2027". */
    public static Message inFull(LocalDate date) {
        return DateText.inFull(
                date.getDayOfMonth(),
                DateText.month(date.getMonth()),
                DateText.weekday(date.getDayOfWeek()),
                year(date));
    }

    /** As a number, it would have its thousands set apart. */
    private static String year(LocalDate date) {
        return String.valueOf(date.getYear());
    }
}
