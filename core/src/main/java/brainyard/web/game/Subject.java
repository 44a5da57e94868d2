package brainyard.web.game;

import brainyard.household.Player;
import brainyard.progress.PlayedGame;
import brainyard.text.DateText;
import brainyard.text.DateWords;
import brainyard.text.Message;
import brainyard.web.shell.PlayerPaths;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** The player whom a progress page is about, and what it takes to name, date and link to their games. */
public record Subject(Player player, Catalogue catalogue, ZoneId zone, Instant now) {

    public String address() {
        return PlayerPaths.of(player);
    }

    public String address(PlayedGame<?> game) {
        return address() + "/games/" + game.code();
    }

    /** "Today", "3 May", "3 May 2026". */
    public Message day(Instant time) {
        LocalDate date = time.atZone(zone).toLocalDate();
        LocalDate today = now.atZone(zone).toLocalDate();
        if (date.equals(today)) {
            return DateText.today();
        }
        return date.getYear() == today.getYear() ? DateWords.dayAndMonth(date) : DateWords.withYear(date);
    }
}
