package brainyard.deck;

import java.util.Optional;

/** What a player can do in a drill. */
public sealed interface DrillMove {
    /** A card or a position. Empty for "I don't know", which is a miss. */
    record Answer(Optional<String> answer) implements DrillMove {}

    /** Goes on from a correction. On an open question, it starts that question's time afresh, as after a break. */
    record Next() implements DrillMove {}

    record Stop() implements DrillMove {}
}
