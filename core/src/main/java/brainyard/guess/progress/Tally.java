package brainyard.guess.progress;

import brainyard.guess.GuessResult;
import brainyard.guess.Try;
import brainyard.progress.PlayedGame;
import java.util.Collection;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Right and wrong tries. */
public record Tally(int right, int wrong) {
    public static final Tally NONE = new Tally(0, 0);

    public static Tally of(GuessResult game) {
        int right = game.right();
        return new Tally(right, game.tries().size() - right);
    }

    public static Tally sum(Collection<Tally> tallies) {
        return tallies.stream().reduce(NONE, Tally::plus);
    }

    /** One tally for each index from 0 up to the size. */
    static List<Tally> by(List<PlayedGame<GuessResult>> games, int size, ToIntFunction<Try> index) {
        int[] right = new int[size];
        int[] wrong = new int[size];
        for (PlayedGame<GuessResult> game : games) {
            for (Try made : game.result().tries()) {
                (made.right() ? right : wrong)[index.applyAsInt(made)]++;
            }
        }
        return IntStream.range(0, size)
                .mapToObj(at -> new Tally(right[at], wrong[at]))
                .toList();
    }

    Tally plus(Tally other) {
        return new Tally(right + other.right, wrong + other.wrong);
    }

    public int tries() {
        return right + wrong;
    }

    /** Rounded down, so that 100 means no miss, and a threshold is never reached by rounding. Zero with no tries. */
    public int percent() {
        return tries() == 0 ? 0 : (int) (100L * right / tries());
    }
}
