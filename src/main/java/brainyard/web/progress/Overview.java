package brainyard.web.progress;

import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.household.Player;
import brainyard.player.DeckSummary;
import brainyard.progress.Days;
import brainyard.progress.History;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * The main page of a player's progress.
 *
 * @param earlierDrillDays on which decks were drilled that have been deleted since
 * @param like the code of a game whose difficulty is the only one to show
 * @param chartsAll whether the chart covers every game, or just the latest
 */
public record Overview(
        Subject subject,
        List<Player> household,
        History history,
        List<DeckSummary> decks,
        List<LocalDate> earlierDrillDays,
        Optional<String> like,
        boolean chartsAll) {

    public Days days() {
        return Days.of(history, subject.zone(), subject.now())
                .and(earlierDrillDays)
                .and(decks.stream().flatMap(kept -> kept.days().stream()).toList());
    }

    public Optional<Difficulty> onlyDifficulty() {
        return like.flatMap(history::find)
                .map(game -> game.result() instanceof GuessResult result ? result.difficulty() : null);
    }
}
