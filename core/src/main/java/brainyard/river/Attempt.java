package brainyard.river;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One player's go at the puzzle.
 *
 * @param moves the counter
 * @param hint the load that was suggested for this position, if one was asked for
 * @param undone whether the last crossing is an earlier one, which an undo has uncovered
 */
record Attempt(
        Status status,
        Position position,
        int moves,
        List<Crossing> crossings,
        boolean resigned,
        boolean helped,
        @Nullable List<String> hint,
        boolean undone) {
    static final Attempt WAITING = new Attempt(Status.WAITING, Position.START, 0, List.of(), false, false, null, false);
    static final Attempt BEGUN = new Attempt(Status.PLAYING, Position.START, 0, List.of(), false, false, null, false);

    Attempt cross(River river, int load, int limit) {
        Crossing crossing = Crossing.judge(river, position, load);
        Position next = crossing.valid() ? position.after(load) : position;
        int counter = moves + crossing.cost();
        Status reached = next.equals(river.goal()) && counter <= limit
                ? Status.SOLVED
                : counter >= limit ? Status.LOST : Status.PLAYING;
        List<Crossing> longer = new ArrayList<>(crossings);
        longer.add(crossing);
        return new Attempt(reached, next, counter, List.copyOf(longer), false, helped, null, false);
    }

    /** Takes back the last crossing, valid or not, with what it cost. */
    Attempt undo(River river) {
        Crossing last = last().orElseThrow();
        Position earlier = last.valid() ? position.after(river.group(last.aboard())) : position;
        List<Crossing> shorter = List.copyOf(crossings.subList(0, crossings.size() - 1));
        return new Attempt(status, earlier, moves - last.cost(), shorter, false, true, null, !shorter.isEmpty());
    }

    Attempt withHint(List<String> load) {
        return new Attempt(status, position, moves, crossings, false, true, load, undone);
    }

    Attempt resign() {
        return new Attempt(Status.LOST, position, moves, crossings, true, helped, null, undone);
    }

    Optional<Crossing> last() {
        return crossings.isEmpty() ? Optional.empty() : Optional.of(crossings.get(crossings.size() - 1));
    }

    /** The counter values that went on invalid crossings. */
    List<Integer> penalties() {
        List<Integer> penalties = new ArrayList<>();
        int counter = 0;
        for (Crossing crossing : crossings) {
            if (!crossing.valid()) {
                IntStream.rangeClosed(counter + 1, counter + crossing.cost()).forEach(penalties::add);
            }
            counter += crossing.cost();
        }
        return List.copyOf(penalties);
    }

    /** Higher is better, so fewer moves rank first. */
    OptionalInt standing() {
        return status == Status.SOLVED ? OptionalInt.of(-moves) : OptionalInt.empty();
    }
}
