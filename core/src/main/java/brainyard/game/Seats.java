package brainyard.game;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Operations on lists that hold one value per seat. */
public final class Seats {
    private Seats() {}

    /** A copy of the list with one seat's value replaced. */
    public static <T> List<T> with(List<T> perSeat, int seat, T value) {
        List<T> changed = new ArrayList<>(perSeat);
        changed.set(seat, value);
        return List.copyOf(changed);
    }

    /** A copy of the list with one more seat. */
    public static <T> List<T> plus(List<T> perSeat, T value) {
        return Stream.concat(perSeat.stream(), Stream.of(value)).toList();
    }

    /** The seats that share the highest score. A seat without a score cannot be among them. */
    public static <T> List<Integer> best(List<T> perSeat, Function<T, OptionalInt> score) {
        List<OptionalInt> scores = perSeat.stream().map(score).toList();
        OptionalInt highest = scores.stream().flatMapToInt(OptionalInt::stream).max();
        return IntStream.range(0, scores.size())
                .filter(seat -> highest.isPresent() && scores.get(seat).equals(highest))
                .boxed()
                .toList();
    }
}
