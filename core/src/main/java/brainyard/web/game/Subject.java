package brainyard.web.game;

import brainyard.household.Player;
import brainyard.progress.PlayedGame;
import brainyard.web.shell.PlayerPaths;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The player whom a progress page is about, and what it takes to name, date and link to their games. */
public record Subject(Player player, Catalogue catalogue, ZoneId zone, Instant now) {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);
    private static final DateTimeFormatter DAY_AND_YEAR = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);

    public String address() {
        return PlayerPaths.of(player);
    }

    public String address(PlayedGame<?> game) {
        return address() + "/games/" + game.code();
    }

    /** "Today", "3 May", "3 May 2026". */
    public String day(Instant time) {
        LocalDate date = LocalDate.ofInstant(time, zone);
        LocalDate today = LocalDate.ofInstant(now, zone);
        return date.equals(today) ? "Today" : (date.getYear() == today.getYear() ? DAY : DAY_AND_YEAR).format(date);
    }
}
