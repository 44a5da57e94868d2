package brainyard.progress;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Lives;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DaysTest {
    private static Days days(String zone, String now, String times) {
        Lives life = new Lives();
        for (String time : times.split(" ", -1)) {
            life.at(Instant.parse(time + ":00Z")).play(Lives.settings(1, 4), false, Lives::truth);
        }
        return Days.of(life.history(), ZoneId.of(zone), Instant.parse(now + ":00Z"));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # Either side of midnight in India, within one hour and one day of UTC.
            Asia/Kolkata,     2027-01-05T19:00, 2027-01-05T18:20 2027-01-05T18:40, 2
            UTC,              2027-01-05T19:00, 2027-01-05T18:20 2027-01-05T18:40, 1
            # Either side of UTC's midnight, in one New York evening.
            America/New_York, 2027-01-06T02:00, 2027-01-05T23:00 2027-01-06T01:00, 1
            # Across a day of 23 hours: a game just before it and one just after it leave it out.
            Europe/Paris,     2027-03-29T12:00, 2027-03-27T22:50 2027-03-28T22:10, 1
            # Both ends of a day of 25 hours are one day.
            Europe/Paris,     2027-10-31T22:55, 2027-10-30T22:10 2027-10-31T22:50, 1
            # Today does not break a streak until it is over.
            UTC,              2027-01-07T23:59, 2027-01-05T10:00 2027-01-06T10:00, 2
            UTC,              2027-01-08T00:00, 2027-01-05T10:00 2027-01-06T10:00, 0
            """)
    void aStreakCountsCalendarDatesInThePlayersZone(String zone, String now, String times, int streak) {
        assertThat(days(zone, now, times).streak()).isEqualTo(streak);
    }

    @Test
    void theBestStreakIsTheLongestRunAndTheCalendarHoldsWholeWeeks() {
        Days days =
                days("UTC", "2027-01-09T12:00", "2027-01-01T10:00 2027-01-02T10:00 2027-01-03T10:00 2027-01-09T10:00");
        assertThat(days.bestStreak()).isEqualTo(3);
        assertThat(days.calendar(2))
                .hasSize(14)
                .startsWith(LocalDate.of(2026, 12, 28))
                .endsWith(LocalDate.of(2027, 1, 10));
    }
}
