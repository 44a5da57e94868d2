package brainyard.web.home;

import brainyard.household.Household;
import brainyard.player.DeckSummary;
import brainyard.table.Waiting;
import brainyard.text.HomeText;
import brainyard.text.Message;
import brainyard.text.TimeWords;
import brainyard.web.game.Catalogue;
import brainyard.web.game.GamePages;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What the home page is given. */
public record HomePage(
        Catalogue catalogue, Household household, List<Waiting> unfinished, List<DeckSummary> decks, Instant now) {
    private static final int MOST_DUE_DECKS = 10;
    private static final int MOST_NAMES = 3;

    /** The latest table of this game that is waiting to be played on, or whose result is news. */
    public Optional<Waiting> lastUnfinished(GamePages<?, ?> game) {
        return unfinished.stream()
                .filter(table -> table.game().equals(game.id()))
                .findFirst();
    }

    public boolean anyCardDue() {
        return decks.stream().anyMatch(deck -> deck.due() > 0);
    }

    /** Those with the most cards due, or else the first two. */
    public List<DeckSummary> decksInSight() {
        return anyCardDue()
                ? decks.stream()
                        .filter(deck -> deck.due() > 0)
                        .sorted(Comparator.comparing(DeckSummary::due).reversed())
                        .limit(MOST_DUE_DECKS)
                        .toList()
                : decks.stream().limit(2).toList();
    }

    /** "Ana and Ben, just now", "5 players, 2 days ago". */
    public Message whoAndWhen(Waiting table) {
        List<?> names = table.names();
        Message when = ago(table.lastPlayed());
        return names.isEmpty() || names.size() > MOST_NAMES
                ? HomeText.unfinishedCounted(names.size(), when)
                : HomeText.unfinishedNamed(Message.allOf(names), when);
    }

    private Message ago(Instant then) {
        Duration passed = Duration.between(then, now);
        return passed.toMinutes() > 0 ? HomeText.ago(TimeWords.span(passed)) : HomeText.justNow();
    }
}
