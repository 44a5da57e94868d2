package brainyard.web.progress;

import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.player.KeptDeck;
import brainyard.progress.Days;
import brainyard.progress.History;
import brainyard.store.Player;
import java.util.List;
import java.util.Optional;

/**
 * The main page of a player's progress.
 *
 * @param like the code of a game whose difficulty is the only one to show
 * @param chartsAll whether the chart covers every game, or just the latest
 */
public record Overview(
        Subject subject,
        List<Player> household,
        History history,
        List<KeptDeck> decks,
        Optional<String> like,
        boolean chartsAll) {

    public Days days() {
        return Days.of(history, subject.zone(), subject.now())
                .and(decks.stream().flatMap(kept -> kept.deck().days().stream()).toList());
    }

    public Optional<Difficulty> onlyDifficulty() {
        return like.flatMap(history::find)
                .map(game -> game.result() instanceof GuessResult result ? result.difficulty() : null);
    }
}
