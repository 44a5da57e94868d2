package brainyard.progress;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The calendar dates on which a player played, as their own time zone has them. */
public record Days(NavigableSet<LocalDate> played, LocalDate today) {
    public static Days of(History history, ZoneId zone, Instant now) {
        NavigableSet<LocalDate> dates = new TreeSet<>();
        for (PlayedGame<?> game : history.games()) {
            dates.add(game.startedAt().atZone(zone).toLocalDate());
            dates.add(game.playedAt().atZone(zone).toLocalDate());
        }
        return new Days(dates, now.atZone(zone).toLocalDate());
    }

    /** With these dates too, on which the player did something other than a game. */
    public Days and(List<LocalDate> more) {
        NavigableSet<LocalDate> dates = new TreeSet<>(played);
        dates.addAll(more);
        return new Days(dates, today);
    }

    public boolean playedToday() {
        return played.contains(today);
    }

    /** Days running, up to today or yesterday: today does not break a streak until it is over. */
    public int streak() {
        return runEndingOn(playedToday() ? today : today.minusDays(1));
    }

    public int bestStreak() {
        return played.stream()
                .filter(day -> !played.contains(day.plusDays(1)))
                .mapToInt(this::runEndingOn)
                .max()
                .orElse(0);
    }

    private int runEndingOn(LocalDate last) {
        return (int)
                Stream.iterate(last, played::contains, day -> day.minusDays(1)).count();
    }

    /** Whole weeks from Monday to Sunday, ending with this one. */
    public List<LocalDate> calendar(int weeks) {
        LocalDate first = today.with(DayOfWeek.MONDAY).minusWeeks(weeks - 1);
        return IntStream.range(0, weeks * 7).mapToObj(first::plusDays).toList();
    }
}
