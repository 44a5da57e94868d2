package brainyard.game;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A game at one moment, with all its secrets. It is immutable, and only its views and results may leave the server.
 *
 * @param <M> a move
 * @param <V> what a viewer may see
 */
public interface Match<M, V> {
    /** Live play and replay both come through here, so it must be quick and depend on its arguments alone. */
    Outcome<Match<M, V>> play(int seat, M move, Instant now);

    /** A join comes only while the match is open. On a shared device there is only the drop of a deleted player. */
    Outcome<Match<M, V>> handle(TableEvent event, Instant now);

    /** Whether more players may join. A match is finished only once it is closed. */
    default boolean open() {
        return false;
    }

    /** Asked only with a device each. */
    default SeatStatus doing(int seat) {
        return finished() ? SeatStatus.DONE : SeatStatus.AWAITED;
    }

    /** Until when this seat is taken to be busy, if it is in the middle of something that takes long with no move. */
    default Optional<Instant> busyUntil(int seat) {
        return Optional.empty();
    }

    /** When the match will next change with nobody moving, as it does when a clock runs out. */
    default Optional<Instant> deadline() {
        return Optional.empty();
    }

    /** The match once the clock has reached this time. Views are taken from this, never from the match itself. */
    default Match<M, V> at(Instant now) {
        return this;
    }

    /** What someone who holds these seats may see. An onlooker holds none. */
    V view(Set<Integer> seats);

    /** The view sent once, in reply to the move that {@code mover} has just made. */
    V reply(Set<Integer> seats, int mover);

    boolean finished();

    /** The seats with the best result, once finished. Empty when nobody has a result that counts. */
    List<Integer> winners();

    /** What belongs in this seat's progress so far. It holds nothing that the seat's view still hides. */
    Optional<Result> result(int seat);

    /** The size of anything large that the match keeps, beyond its set-up and a little for each move. */
    default int workingBytes() {
        return 0;
    }

    /** The options that set up another match like this one, for the players of these seats, in this order. */
    Record rematchOptions(List<Integer> staying);
}
