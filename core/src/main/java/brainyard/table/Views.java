package brainyard.table;

import brainyard.game.Match;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Builds what a device may know of a table. */
final class Views {
    private Views() {}

    static <M, V> TableView<V> of(Table<M, V> table, Device device, Instant now) {
        return of(table, device, now, (current, own) -> current.view(own));
    }

    /** In reply to the move that this seat has just made. */
    static <M, V> TableView<V> reply(Table<M, V> table, Device device, int mover) {
        return of(table, device, table.changedAt(), (current, own) -> current.reply(own, mover));
    }

    /** With the state as these seats see it, which is no secret once the table is finished. */
    static <M, V> TableView<V> from(Set<Integer> seats, Table<M, V> table, Device device, Instant now) {
        seats.forEach(seat -> TablePermissions.requireSeat(table, seat));
        if (!table.match().finished()) {
            throw new Refusal(Refusal.Kind.CONFLICT, ErrorText.stillSecret());
        }
        return of(table, device, now, (current, own) -> current.view(seats));
    }

    private static <M, V> TableView<V> of(
            Table<M, V> table, Device device, Instant now, BiFunction<Match<M, V>, Set<Integer>, V> state) {
        Match<M, V> current = table.match().at(now);
        Set<Integer> own = table.seatsOf(device);
        return new TableView<>(
                table.code(),
                table.identity().game().id(),
                table.seatingPlan().seating(),
                current.open(),
                current.finished(),
                current.winners(),
                seats(table, current, own),
                table.length(),
                table.seatingPlan().separate()
                        ? Optional.of(new TableView.Hosting(
                                table.hostedBy(device),
                                table.seatingPlan().capacity(),
                                table.stalledAt(now),
                                table.abandonedAt(),
                                table.rematch(),
                                Optional.of(true).filter(lost -> own.isEmpty() && table.hadSeat(device))))
                        : Optional.empty(),
                state.apply(current, own));
    }

    private static List<TableView.SeatView> seats(Table<?, ?> table, Match<?, ?> current, Set<Integer> own) {
        boolean separate = table.seatingPlan().separate();
        List<TableView.SeatView> seen = new ArrayList<>();
        BitSet faces = new BitSet();
        for (Seat seat : table.seats()) {
            boolean mine = own.contains(seen.size());
            seen.add(new TableView.SeatView(
                    seat.name().message(),
                    separate
                            ? takeFace(seat.holder().face(), faces)
                            : seat.holder().face(),
                    mine,
                    mine ? Optional.of(seat.holder().playerId()) : Optional.empty(),
                    seat.n(),
                    separate
                            ? Optional.of(Objects.requireNonNullElse(seat.fate(), current.doing(seen.size())))
                            : Optional.empty()));
        }
        return List.copyOf(seen);
    }

    /** On devices of their own nearly everyone has the first face, so those who come later are lent a free one. */
    private static int takeFace(int own, BitSet taken) {
        int face = taken.get(own) ? taken.nextClearBit(0) : own;
        taken.set(face);
        return face;
    }
}
