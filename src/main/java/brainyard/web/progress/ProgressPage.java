package brainyard.web.progress;

import brainyard.game.Refusal;
import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.player.KeptDeck;
import brainyard.progress.Days;
import brainyard.progress.Excerpt;
import brainyard.progress.History;
import brainyard.progress.Played;
import brainyard.store.Player;
import brainyard.web.shell.Catalogue;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What the pages about one player's progress are given.
 *
 * @param excerpt as much of the history as the page shows
 */
public record ProgressPage(
        Catalogue catalogue,
        List<Player> household,
        Player player,
        Excerpt excerpt,
        List<KeptDeck> decks,
        ZoneId zone,
        Instant now,
        Query query) {
    public static final int GAMES_ON_A_PAGE = 25;
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);
    private static final DateTimeFormatter DAY_AND_YEAR = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);

    /**
     * What the address asks for.
     *
     * @param game the code of the game to review
     * @param like the code of a game whose difficulty is the only one to show
     * @param wholeHistory whether the chart covers every game
     */
    public record Query(Optional<String> game, Optional<String> like, boolean wholeHistory, boolean tableKept) {}

    public History history() {
        return excerpt.history();
    }

    public Days days() {
        return Days.of(history(), zone, now)
                .and(decks.stream().flatMap(kept -> kept.deck().days().stream()).toList());
    }

    public String address() {
        return ProgressPages.path(player);
    }

    public String address(Played<?> game) {
        return address() + "/games/" + game.code();
    }

    public Played<?> reviewed() {
        return query.game()
                .flatMap(history()::find)
                .orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, "This player has no game with that code."));
    }

    public Optional<Difficulty> onlyDifficulty() {
        return query.like()
                .flatMap(history()::find)
                .map(game -> game.result() instanceof GuessResult result ? result.difficulty() : null);
    }

    /** A stretch of the history, latest first. */
    public List<Played<?>> latest(int skipped, int most) {
        return excerpt.latest(skipped, most);
    }

    public int pages() {
        return Math.max(1, (excerpt.total() + GAMES_ON_A_PAGE - 1) / GAMES_ON_A_PAGE);
    }

    /** Of the history, from 1. */
    public int page() {
        return excerpt.newer() / GAMES_ON_A_PAGE + 1;
    }

    /** "Today", "3 May", "3 May 2026". */
    public String day(Instant time) {
        LocalDate date = LocalDate.ofInstant(time, zone);
        LocalDate today = LocalDate.ofInstant(now, zone);
        return date.equals(today) ? "Today" : (date.getYear() == today.getYear() ? DAY : DAY_AND_YEAR).format(date);
    }
}
