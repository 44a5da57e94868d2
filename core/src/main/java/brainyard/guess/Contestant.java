package brainyard.guess;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A player on a device of their own.
 *
 * @param own how far their study has come, and how their last try went
 * @param secret their answer to the question now asked, which counts only once the card is shown
 */
record Contestant(Turn own, Scorecard card, @Nullable Try secret) {
    static final Contestant NEW = new Contestant(Turn.FIRST, Scorecard.BLANK, null);

    boolean playing() {
        return !card.resigned();
    }

    boolean studied() {
        return own.phase() != Phase.FACEDOWN && own.phase() != Phase.STUDY;
    }

    Contestant with(Turn next) {
        return new Contestant(next, card, secret);
    }

    /** One who never turned the piles up has studied for no time. */
    Contestant ready(Instant now) {
        return studied() ? this : with((own.phase() == Phase.FACEDOWN ? own.studying(now) : own).ready(now));
    }

    Contestant answering(Try made) {
        return new Contestant(own, card, made);
    }

    Contestant unanswering() {
        return new Contestant(own, card, null);
    }

    Contestant resign() {
        return new Contestant(own, card.resign(), null);
    }

    /** Scores the secret answer. A missing one scores nothing. */
    Contestant shown(int seat, GuessView.ShownCard unanswered, Instant now) {
        return secret == null
                ? new Contestant(own.answered(unanswered, now), card, null)
                : new Contestant(own.answered(GuessView.ShownCard.of(seat, secret), now), card.with(secret), null);
    }
}
