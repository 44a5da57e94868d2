package brainyard.guess;

import brainyard.cards.Pile;
import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.game.Result;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One player's game.
 *
 * @param suggested whether the ladder chose the level of a training game, and not the player
 * @param complete whether the player stayed for every try that was theirs
 * @param piles empty until the game is over
 * @param unanswered how many of those tries the table went on without, if any
 */
@InJson
public record GuessResult(
        Difficulty difficulty,
        boolean training,
        Optional<Boolean> suggested,
        long studyMillis,
        List<Try> tries,
        boolean complete,
        List<Pile> piles,
        Optional<Integer> unanswered)
        implements Result {
    public GuessResult {
        tries = List.copyOf(tries);
        piles = List.copyOf(piles);
        Settings settings = difficulty.settings();
        Refusal.require(studyMillis >= 0, ErrorText.negativeStudyTime());
        unanswered.ifPresent(
                missed -> Refusal.requireRange(FieldText.unansweredTries(), missed, 1, difficulty.tries() - 1));
        int due = difficulty.tries() - unanswered.orElse(0);
        Refusal.requireRange(FieldText.tries(), tries.size(), complete ? due : 1, due);
        Refusal.require(piles.isEmpty() || piles.size() == settings.piles(), ErrorText.pileMissing());
        for (Pile pile : piles) {
            Refusal.require(pile.cards().size() == settings.positions(), ErrorText.pileSize());
        }
        for (Try made : tries) {
            Refusal.requireRange(FieldText.tryPile(), made.pile() + 1, 1, settings.piles());
            Refusal.requireRange(FieldText.tryPosition(), made.position(), 1, settings.positions());
            Refusal.require(
                    piles.isEmpty()
                            || piles.get(made.pile())
                                    .cards()
                                    .get(made.position() - 1)
                                    .equals(made.card()),
                    ErrorText.tryNotInPile());
        }
    }

    public int right() {
        int right = 0;
        for (Try made : tries) {
            right += made.right() ? 1 : 0;
        }
        return right;
    }

    public int points() {
        return 2 * right() - tries.size();
    }

    @Override
    public OptionalInt finalScore() {
        return complete ? OptionalInt.of(points()) : OptionalInt.empty();
    }

    /** It rises with each try, made or missed, then if the player gives up after their last, and then when the piles are shown. */
    @Override
    public int revision() {
        int passed = tries.size() + unanswered.orElse(0);
        return passed + (passed == difficulty.tries() && !complete ? 1 : 0) + (piles.isEmpty() ? 0 : 2);
    }
}
