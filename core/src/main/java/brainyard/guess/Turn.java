package brainyard.guess;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a game stands, or one player's part of it.
 *
 * @param pile the pile being asked, in the guess phase
 * @param since when the study or the question began
 * @param studied how long the piles lay face up
 */
record Turn(Phase phase, int dealer, int pile, Instant since, Duration studied, GuessView.@Nullable ShownCard last) {
    static final Turn FIRST = new Turn(Phase.FACEDOWN, 0, 0, Instant.EPOCH, Duration.ZERO, null);

    Turn studying(Instant now) {
        return new Turn(Phase.STUDY, dealer, 0, now, studied, null);
    }

    Turn ready(Instant now) {
        return new Turn(Phase.DEAL, dealer, 0, now, elapsed(now), null);
    }

    Turn dealt(Instant now) {
        return new Turn(Phase.GUESS, dealer, 0, now, studied, null);
    }

    Turn answered(GuessView.ShownCard verdict, Instant now) {
        return new Turn(phase, dealer, pile + 1, now, studied, verdict);
    }

    /** Before the piles are turned down only the dealer changes. Afterwards the new dealer starts with a deal. */
    Turn passedTo(int seat) {
        return new Turn(phase == Phase.GUESS ? Phase.DEAL : phase, seat, 0, since, studied, last);
    }

    Turn showing(GuessView.@Nullable ShownCard verdict) {
        return new Turn(phase, dealer, pile, since, studied, verdict);
    }

    /** When the study clock runs out, while one is running. */
    Optional<Instant> deadline(Settings settings) {
        return settings.studySeconds().filter(seconds -> phase == Phase.STUDY).map(since::plusSeconds);
    }

    Turn at(Instant now, Settings settings) {
        return deadline(settings)
                .filter(end -> !now.isBefore(end))
                .map(this::ready)
                .orElse(this);
    }

    Turn over() {
        return new Turn(Phase.OVER, dealer, 0, since, studied, last);
    }

    /** Never negative, even if the clock was set back meanwhile. */
    Duration elapsed(Instant now) {
        return now.isBefore(since) ? Duration.ZERO : Duration.between(since, now);
    }
}
