package brainyard.game;

import java.util.List;
import java.util.Optional;

/** Something that happens at a table with a device each, and is nobody's move. The table has checked who asks. */
@InJson
public sealed interface TableEvent {
    /**
     * One more seat.
     *
     * @param options those of the game's options that list seats, and are to list this one
     */
    record Join(Optional<List<String>> options) implements TableEvent {
        public static final Join PLAIN = new Join(Optional.empty());

        public Join {
            options = options.map(given -> given.stream().distinct().toList()).filter(given -> !given.isEmpty());
        }

        /** The first of its options that is not among these. */
        public Optional<String> unknownOption(List<String> known) {
            return options.stream()
                    .flatMap(List::stream)
                    .filter(option -> !known.contains(option))
                    .findFirst();
        }

        public boolean has(String option) {
            return options.orElse(List.of()).contains(option);
        }
    }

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

    /** A player's advance, in the place of a host who has gone. A match hears of it as an advance. */
    record Takeover(Optional<String> step) implements TableEvent {}

    /** Finish now, with the results as they stand. */
    record End() implements TableEvent {}

    /** The players have gone on to the table with this code. A match never hears of it. */
    record Rematch(String code) implements TableEvent {}
}
