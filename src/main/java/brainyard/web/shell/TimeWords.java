package brainyard.web.shell;

import java.util.Locale;

/** Lengths of time, in words. */
public final class TimeWords {
    private TimeWords() {}

    /** "45 s", "2 min", "2 min 30 s". */
    public static String clock(int seconds) {
        if (seconds < 60) {
            return seconds + " s";
        }
        return seconds / 60 + " min" + (seconds % 60 == 0 ? "" : " " + seconds % 60 + " s");
    }

    public static String seconds(double seconds) {
        return String.format(Locale.ROOT, seconds < 100 ? "%.1f s" : "%.0f s", seconds);
    }
}
