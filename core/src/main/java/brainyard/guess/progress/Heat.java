package brainyard.guess.progress;

import brainyard.guess.GuessResult;
import brainyard.guess.Settings;
import brainyard.guess.Try;
import brainyard.progress.PlayedGame;
import java.util.List;

/** Where tries go right and wrong. There is a tally for every position and pile that a game can have. */
public record Heat(List<Tally> byPosition, List<Tally> byPile) {
    public static Heat of(List<PlayedGame<GuessResult>> games) {
        return new Heat(
                Tally.by(games, Settings.MOST_POSITIONS, made -> made.position() - 1),
                Tally.by(games, Settings.MOST_PILES, Try::pile));
    }
}
