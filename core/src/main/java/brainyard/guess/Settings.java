package brainyard.guess;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import brainyard.text.GuessText;
import brainyard.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * What is laid on the table, and how long it may be studied.
 *
 * @param positions how many cards each pile has, and so the dealing pile too
 */
public record Settings(int piles, int positions, Cut cut, Optional<Integer> studySeconds) {
    public static final int MOST_PILES = 3;
    public static final int FEWEST_POSITIONS = 4;
    public static final int MOST_POSITIONS = 13;
    public static final int LONGEST_STUDY_SECONDS = 3600;

    public Settings {
        Refusal.requireRange(FieldText.piles(), piles, 1, MOST_PILES);
        Refusal.requireRange(FieldText.positions(), positions, FEWEST_POSITIONS, MOST_POSITIONS);
        studySeconds.ifPresent(
                seconds -> Refusal.requireRange(FieldText.studySeconds(), seconds, 1, LONGEST_STUDY_SECONDS));
        Refusal.require(cut == Cut.FAIR || positions == MOST_POSITIONS, ErrorText.plainCutTooShort());
    }

    /** How many cards there are to remember. */
    public int cards() {
        return piles * positions;
    }

    /** "13 cards", "2 piles of 8". */
    public Message size() {
        return piles == 1 ? GuessText.difficultyOnePile(positions) : GuessText.difficultyPiles(positions, piles);
    }

    public GuessGame.Options asOptions(List<Integer> rankOnly, boolean training) {
        return asOptions(rankOnly, training, Optional.empty());
    }

    /** For a training game, at the level that the ladder suggests or at another. */
    public GuessGame.Options asTraining(boolean suggested) {
        return asOptions(List.of(), true, Optional.of(suggested));
    }

    private GuessGame.Options asOptions(List<Integer> rankOnly, boolean training, Optional<Boolean> suggested) {
        return new GuessGame.Options(
                Optional.of(piles),
                Optional.of(positions),
                Optional.of(cut),
                studySeconds,
                Optional.of(rankOnly),
                Optional.of(training),
                suggested);
    }
}
