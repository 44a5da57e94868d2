package brainyard.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class DateWordsTest {
    @Test
    void everyDayOfAYearIsNamedAsTheJdkNamesIt() {
        LocalDate.of(2028, 1, 1).datesUntil(LocalDate.of(2029, 1, 1)).forEach(date -> {
            assertThat(DateWords.dayAndMonth(date)).hasToString(format("d MMM", date));
            assertThat(DateWords.withYear(date)).hasToString(format("d MMM uuuu", date));
            assertThat(DateWords.inFull(date)).hasToString(format("EEEE d MMMM uuuu", date));
            assertThat(DateText.weekdayInitial(date.getDayOfWeek())).hasToString(format("EEEEE", date));
        });
    }

    private static String format(String pattern, LocalDate date) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(date);
    }
}
