package brainyard.river;

import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.util.List;
import java.util.Set;

@InJson
public sealed interface RiverMove {
    record Begin() implements RiverMove {}

    /** The ids are kept sorted, so that the same load is the same move. */
    record Cross(List<String> aboard) implements RiverMove {
        public Cross {
            if (Set.copyOf(aboard).size() < aboard.size()) {
                throw Refusal.malformed(ErrorText.aboardTwice());
            }
            aboard = aboard.stream().sorted().toList();
        }
    }

    record Resign() implements RiverMove {}

    record Hint() implements RiverMove {}

    record Undo() implements RiverMove {}
}
