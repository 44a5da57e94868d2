package brainyard.table;

import brainyard.game.InJson;
import brainyard.game.NotInJson;
import brainyard.game.SeatStatus;
import brainyard.game.Seating;
import brainyard.text.Wording;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * All that one device may know of a table. Pages, replies and events are made from this alone.
 *
 * @param version rises with every change
 * @param hosting present with a device each
 */
@InJson
public record TableView<V>(
        Code code,
        String game,
        Seating seating,
        boolean open,
        boolean finished,
        List<Integer> winners,
        List<SeatView> seats,
        int version,
        Optional<Hosting> hosting,
        V state) {

    /**
     * A seat, and how many moves it has made.
     *
     * @param player their id, for the forms on their own devices' pages
     * @param doing told only with a device each
     */
    public record SeatView(
            Wording name,
            int face,
            boolean mine,
            @NotInJson Optional<String> player,
            int n,
            Optional<SeatStatus> doing) {
        public boolean is(SeatStatus what) {
            return doing.orElse(null) == what;
        }
    }

    /**
     * How a table with a device each is run.
     *
     * @param host whether this device runs it
     * @param stalledAt from then on, unless something happens first, any player may move the table on
     * @param abandonedAt and from then on, any player may end it
     * @param rematch where the players have gone on to
     * @param seatLost present if the player whom this device seated has left it, so that it cannot join again
     */
    public record Hosting(
            boolean host,
            int capacity,
            Instant stalledAt,
            Instant abandonedAt,
            Optional<Code> rematch,
            Optional<Boolean> seatLost) {}

    public <T> TableView<T> as(Class<T> type) {
        return new TableView<>(code, game, seating, open, finished, winners, seats, version, hosting, type.cast(state));
    }

    public Wording name(int seat) {
        return seats.get(seat).name();
    }

    public int face(int seat) {
        return seats.get(seat).face();
    }

    public boolean mine(int seat) {
        return seats.get(seat).mine();
    }

    public boolean seated() {
        return seats.stream().anyMatch(SeatView::mine);
    }

    /** The ids of this device's players at the table, in the order of their seats. */
    public List<String> ownPlayers() {
        return seats.stream().flatMap(seat -> seat.player().stream()).toList();
    }

    public boolean seatLost() {
        return hosting.flatMap(Hosting::seatLost).isPresent();
    }

    public boolean dropped() {
        return seats.stream().anyMatch(seat -> seat.mine() && seat.is(SeatStatus.DROPPED));
    }

    public boolean separate() {
        return seating == Seating.SEPARATE;
    }

    public boolean hosted() {
        return hosting.filter(Hosting::host).isPresent();
    }

    /** Whether one player has the table to themselves. */
    public boolean alone() {
        return !separate() && seats.size() == 1;
    }

    /** The seats that the table is waiting for. */
    public List<Integer> awaited() {
        return IntStream.range(0, seats.size())
                .filter(seat -> seats.get(seat).is(SeatStatus.AWAITED))
                .boxed()
                .toList();
    }
}
