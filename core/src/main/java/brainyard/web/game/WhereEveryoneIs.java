package brainyard.web.game;

import brainyard.game.Refusal;
import brainyard.game.Seating;
import brainyard.household.PlayerRef;
import brainyard.table.NewTable;
import brainyard.text.ErrorText;
import brainyard.text.Words;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;

/** Where the players of a new table are, as forms ask it. */
public enum WhereEveryoneIs {
    /** At this device. */
    HERE,
    /** The host here, and one friend elsewhere. */
    FRIEND,
    /** The host here, and a group elsewhere. */
    GROUP,
    /** A group elsewhere, with this device showing the table to them all. */
    PROJECTOR;

    public static WhereEveryoneIs of(Optional<String> field) {
        return Words.withSlug(WhereEveryoneIs.class, field.orElse("here"))
                .orElseThrow(() -> Refusal.malformed(ErrorText.unknownWhere()));
    }

    /** With a device each, only the first of the players is seated, and on a projector none. */
    public NewTable table(String game, List<PlayerRef> players, JsonObject options) {
        if (this == HERE) {
            return NewTable.shared(game, players, options);
        }
        List<PlayerRef> host = players.stream().limit(this == PROJECTOR ? 0 : 1).toList();
        return new NewTable(game, host, Seating.SEPARATE, Optional.of(this == FRIEND ? 2 : NewTable.LARGEST), options);
    }
}
