package brainyard.web.game;

import brainyard.household.Player;
import brainyard.player.DeckSummary;
import brainyard.progress.Days;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The main page of a player's progress.
 *
 * @param earlierDrillDays on which decks were drilled that have been deleted since
 * @param query the parameters of its address, by which a game's panels are told what to show
 */
public record PlayerProgress(
        Subject subject,
        List<Player> household,
        History history,
        List<DeckSummary> decks,
        List<LocalDate> earlierDrillDays,
        Map<String, String> query) {
    private static final int LATEST_GAMES = 5;

    public Days days() {
        return Days.of(history, subject.zone(), subject.now())
                .and(earlierDrillDays)
                .and(decks.stream().flatMap(deck -> deck.days().stream()).toList());
    }

    public List<PlayedGame<?>> latestGames() {
        return history.latestFirst(LATEST_GAMES);
    }

    /** How many games the figures come from, if that is not all of them. */
    public Optional<Integer> onlyLatest() {
        return Optional.of(history.games().size()).filter(games -> !history.whole());
    }
}
