package brainyard.deck;

import brainyard.game.InJson;
import java.util.Optional;

/** What a player can do in a drill. */
@InJson
public sealed interface DrillMove {
    /** A card or a position. Empty for "I don't know", which is a miss. */
    record Answer(Optional<String> answer) implements DrillMove {}

    /** Goes on from a correction. On an open question, it starts that question's time afresh, as after a break. */
    record Next() implements DrillMove {}

    record Stop() implements DrillMove {}
}
