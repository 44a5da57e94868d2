package brainyard.store;

import java.util.List;
import java.util.Optional;

/** Who has yet to see how a table ended. */
public interface UnseenRows {
    /** Either a player, or the device of a host who had no seat. */
    record Unseen(long tableId, Optional<String> playerId, Optional<String> device) {
        public static Unseen byPlayer(long tableId, String playerId) {
            return new Unseen(tableId, Optional.of(playerId), Optional.empty());
        }

        public static Unseen byHost(long tableId, String device) {
            return new Unseen(tableId, Optional.empty(), Optional.of(device));
        }
    }

    List<Unseen> ofTable(long tableId);

    List<Unseen> ofPlayer(String playerId);

    void add(Unseen unseen);

    void delete(Unseen unseen);
}
