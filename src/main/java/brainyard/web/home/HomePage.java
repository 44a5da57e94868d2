package brainyard.web.home;

import brainyard.game.Words;
import brainyard.household.Household;
import brainyard.player.DeckSummary;
import brainyard.store.TableListStore;
import brainyard.web.shell.Catalogue;
import brainyard.web.shell.GamePages;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What the home page is given. */
public record HomePage(
        Catalogue catalogue,
        Household household,
        List<TableListStore.Waiting> unfinished,
        List<DeckSummary> decks,
        Instant now) {
    /** The latest table of this game that is waiting to be played on, or whose result is news. */
    public Optional<TableListStore.Waiting> lastUnfinished(GamePages game) {
        return unfinished.stream()
                .filter(table -> table.game().equals(game.id()))
                .findFirst();
    }

    /** "just now", "5 minutes ago", "2 days ago". */
    public String ago(Instant then) {
        Duration passed = Duration.between(then, now);
        return passed.toMinutes() > 0 ? Words.span(passed) + " ago" : "just now";
    }
}
