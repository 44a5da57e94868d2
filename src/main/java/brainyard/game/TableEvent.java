package brainyard.game;

import java.util.Optional;

/** Something that happens at a table with a device each, and is nobody's move. The table has checked who asks. */
public sealed interface TableEvent {
    /** One more seat. */
    record Join() implements TableEvent {}

    /** Nobody else may join. */
    record Close() implements TableEvent {}

    /** The player has gone, which counts as resigning. */
    record Drop(int seat) implements TableEvent {}

    /**
     * Stop waiting for those who have not moved.
     *
     * @param step the one that the asker saw, so that a game which has just moved on by itself does not skip another
     */
    record Advance(Optional<String> step) implements TableEvent {}

    /** Finish now, with the results as they stand. */
    record End() implements TableEvent {}

    /** The players have gone on to the table with this code. A match never hears of it. */
    record Rematch(String code) implements TableEvent {}
}
