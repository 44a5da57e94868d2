package brainyard.web.home;

import brainyard.game.Words;
import brainyard.player.KeptDeck;
import brainyard.store.PlayerStore;
import brainyard.store.TableStore;
import brainyard.web.shell.Catalogue;
import brainyard.web.shell.GamePages;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What the home page is given. */
public record HomePage(
        Catalogue catalogue,
        PlayerStore.Household household,
        List<TableStore.Unfinished> unfinished,
        List<KeptDeck> decks,
        Instant now) {
    /** The latest table of this game that is waiting to be played on, or whose result is news. */
    public Optional<TableStore.Unfinished> lastUnfinished(GamePages game) {
        return unfinished.stream()
                .filter(table -> table.game().equals(game.id()))
                .findFirst();
    }

    /** "just now", "5 minutes ago", "2 days ago". */
    public String ago(Instant then) {
        Duration passed = Duration.between(then, now);
        if (passed.toDays() > 0) {
            return Words.count(passed.toDays(), "day") + " ago";
        }
        if (passed.toHours() > 0) {
            return Words.count(passed.toHours(), "hour") + " ago";
        }
        return passed.toMinutes() > 0 ? Words.count(passed.toMinutes(), "minute") + " ago" : "just now";
    }
}
