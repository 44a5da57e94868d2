package brainyard.store;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Players, each with the other ids that they have had, and the days on which they drilled decks that are gone. */
public interface PlayerRows {
    Optional<StoredPlayer> find(String id);

    Optional<StoredPlayer> withLink(String linkHash);

    /** In the order that they were added to it. */
    List<StoredPlayer> onDevice(String device);

    void put(StoredPlayer player);

    /** Their aliases and drill days go with them. Nothing else may still refer to them. */
    void delete(String id);

    /** Sorted. */
    List<String> aliases(String id);

    void putAlias(String id, String alias);

    /** Sorted. */
    List<LocalDate> drillDays(String id);

    void putDrillDay(String id, LocalDate day);

    /** Refuses if they have been deleted since the caller learnt of them. */
    default StoredPlayer get(String id) {
        return find(id).orElseThrow(() -> new Refusal(Refusal.Kind.OVERTAKEN, ErrorText.justDeleted()));
    }
}
