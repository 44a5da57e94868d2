package brainyard.text;

import java.time.Duration;

/** Lengths of time, in words. */
public final class TimeWords {
    private TimeWords() {}

    /** "45 s", "2 min", "2 min 30 s". */
    public static Message clock(int seconds) {
        if (seconds < 60) {
            return TimeText.shortSeconds(seconds);
        }
        return seconds % 60 == 0
                ? TimeText.shortMinutes(seconds / 60)
                : TimeText.shortMinutesAndSeconds(seconds / 60, seconds % 60);
    }

    /** "2.5 s", "120 s". */
    public static Message seconds(double seconds) {
        return seconds < 100 ? TimeText.tenths(seconds) : TimeText.shortSeconds(Math.round(seconds));
    }

    /** "5 minutes", "2 hours", "3 days": whole ones of the largest unit that fits. */
    public static Message span(Duration time) {
        if (time.toDays() > 0) {
            return TimeText.days(time.toDays());
        }
        return time.toHours() > 0 ? TimeText.hours(time.toHours()) : TimeText.minutes(time.toMinutes());
    }
}
