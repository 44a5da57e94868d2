package brainyard.web.game;

import brainyard.game.SeatStatus;
import brainyard.table.TableView;
import brainyard.text.Message;
import brainyard.text.TableText;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A line of a table's standings.
 *
 * @param place from 1, shared by equals; empty without a result that counts
 * @param words the seat's result so far, or what it is doing
 */
public record Standing(int seat, OptionalInt place, Message words) {
    /** Best first, and otherwise by seat. A higher score is better. */
    public static List<Standing> of(int seats, IntFunction<OptionalInt> score, IntFunction<Message> words) {
        List<OptionalInt> scores = IntStream.range(0, seats).mapToObj(score).toList();
        return IntStream.range(0, seats)
                .mapToObj(seat -> new Standing(seat, place(scores.get(seat), scores), words.apply(seat)))
                .sorted(Comparator.comparingInt(standing -> standing.place().orElse(Integer.MAX_VALUE)))
                .toList();
    }

    /** What became of a player who did not get to finish. */
    public static Optional<Message> fate(TableView.SeatView player) {
        if (player.is(SeatStatus.DROPPED)) {
            return Optional.of(TableText.fateDropped());
        }
        return player.is(SeatStatus.CUT_OFF) ? Optional.of(TableText.fateCutOff()) : Optional.empty();
    }

    private static OptionalInt place(OptionalInt own, List<OptionalInt> scores) {
        return own.stream()
                .map(mine -> 1
                        + (int) scores.stream()
                                .flatMapToInt(OptionalInt::stream)
                                .filter(other -> other > mine)
                                .count())
                .findFirst();
    }
}
