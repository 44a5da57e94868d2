package brainyard.guess;

import brainyard.cards.Pile;
import brainyard.game.Result;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What one seat has done. */
record Scorecard(int deals, List<Try> tries, boolean resigned) {
    static final Scorecard BLANK = new Scorecard(0, List.of(), false);

    Scorecard withDeal() {
        return new Scorecard(deals + 1, tries, resigned);
    }

    Scorecard with(Try made) {
        return new Scorecard(
                deals, Stream.concat(tries.stream(), Stream.of(made)).toList(), resigned);
    }

    Scorecard resign() {
        return new Scorecard(deals, tries, true);
    }

    int score() {
        int score = 0;
        for (Try made : tries) {
            score += made.points();
        }
        return score;
    }

    /** A player who has resigned cannot win. */
    OptionalInt standing() {
        return resigned ? OptionalInt.empty() : OptionalInt.of(score());
    }

    /** @param dealsEach how many deals this player is due to answer */
    Optional<Result> result(GuessGame.Setup setup, int seat, int dealsEach, Duration studied, boolean over) {
        if (tries.isEmpty()) {
            return Optional.empty();
        }
        Difficulty difficulty =
                new Difficulty(setup.settings(), setup.rankOnly().contains(seat), dealsEach);
        boolean complete = !resigned && (over || tries.size() == difficulty.tries());
        List<Pile> revealed =
                over ? setup.layout().piles().stream().map(Pile::new).toList() : List.of();
        return Optional.of(new GuessResult(
                difficulty,
                setup.training(),
                setup.suggested(),
                studied.toMillis(),
                tries,
                complete,
                revealed,
                Optional.of(difficulty.tries() - tries.size()).filter(missed -> complete && missed > 0)));
    }
}
