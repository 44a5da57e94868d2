package brainyard.guess;

import brainyard.game.Refusal;
import brainyard.text.FieldText;

/**
 * The task that one player faced. Scores compare only within one difficulty.
 *
 * @param deals how many of the deals were this player's
 */
public record Difficulty(Settings settings, boolean rankOnly, int deals) {
    public Difficulty {
        Refusal.requireRange(FieldText.deals(), deals, 1, settings.positions());
    }

    public int tries() {
        return deals * settings.piles();
    }
}
