package brainyard.deck;

import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;

/**
 * One answer, as it is kept in a deck's history.
 *
 * @param day the date where the player was
 * @param answer empty for "I don't know"
 */
@InJson
public record Recall(Instant at, LocalDate day, Ask ask, int position, Optional<String> answer, int millis) {
    /** A longer pause is a break, not thought. */
    static final int LONGEST_MILLIS = 600_000;

    private static final int SECONDS_IN_A_DAY = 24 * 60 * 60;

    public Recall {
        Refusal.requireRange(FieldText.answerYear(), day.getYear(), 1970, 9998);
        Refusal.require(
                Math.abs(Math.floorDiv(at.getEpochSecond(), SECONDS_IN_A_DAY) - day.toEpochDay()) <= 1,
                ErrorText.answerDayMismatch());
        Refusal.requireRange(FieldText.answerMillis(), millis, 0, LONGEST_MILLIS);
    }

    public Question question() {
        return new Question(ask, position);
    }

    public boolean right(Order order) {
        return answer.equals(Optional.of(question().rightAnswer(order)));
    }
}
