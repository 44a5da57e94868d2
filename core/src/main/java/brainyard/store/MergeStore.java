package brainyard.store;

import static java.util.stream.Collectors.toMap;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** Makes one player of two, for someone who has played on a new device before bringing their progress to it. */
public final class MergeStore {
    private final Database database;

    public MergeStore(Database database) {
        this.database = database;
    }

    /**
     * Gives the kept player every seat, result and deck of the device's twin, and the twin's place on the device. What
     * both have, because one imported it from the other, is kept once.
     *
     * @param asIfImported says how a deck of the twin's merges with the kept player's copy of it
     */
    public Future<?> merge(
            String device, Player twin, Player kept, Function<DeckStore.Whole, DeckStore.Incoming> asIfImported) {
        return database.write(handle -> {
            requireMergeable(handle, device, twin, kept);
            handle.execute("UPDATE seat SET player_id = ? WHERE player_id = ?", kept.id(), twin.id());
            handle.execute("UPDATE unseen_result SET player_id = ? WHERE player_id = ?", kept.id(), twin.id());
            moveResults(handle, twin, kept);
            moveDecks(handle, twin, kept, asIfImported);
            DeckStore.keepDrillDays(handle, kept.id(), DeckStore.drillDays(handle, twin.id()));
            Identities.add(handle, kept.id(), Identities.of(handle, twin.id()));
            handle.execute("DELETE FROM player WHERE id = ?", twin.id());
            PlayerStore.attach(handle, device, kept.id(), new PlayerName(kept.name()));
            return PlayerStore.pick(handle, device, kept.id());
        });
    }

    private static void requireMergeable(Handle handle, String device, Player twin, Player kept) {
        if (!PlayerStore.devicesOf(handle, twin.id()).equals(List.of(device))) {
            throw conflict("The " + twin.name() + " of this device is on another device too.");
        }
        boolean met = handle.select("""
                        SELECT 1 FROM seat own JOIN seat other ON other.table_id = own.table_id
                        WHERE own.player_id = ? AND other.player_id = ?
                        """, twin.id(), kept.id())
                .mapTo(Integer.class)
                .findFirst()
                .isPresent();
        if (met) {
            throw conflict("These two have played against each other.");
        }
    }

    private static Refusal conflict(String why) {
        return new Refusal(Refusal.Kind.CONFLICT, why + " They must stay two players.");
    }

    /** Of a game that both have, the one played here wins over an imported copy, and then the one that is further on. */
    private static void moveResults(Handle handle, Player twin, Player kept) {
        int more = handle.select("""
                        SELECT count(*) FROM result WHERE player_id = ?
                        AND NOT EXISTS (SELECT 1 FROM result own WHERE own.player_id = ? AND own.code = result.code)
                        """, twin.id(), kept.id()).mapTo(Integer.class).one();
        Quotas.requireRoomForGames(handle, kept.id(), more);
        handle.execute("""
                DELETE FROM result WHERE player_id = ? AND table_id IS NULL AND EXISTS (
                    SELECT 1 FROM result better WHERE better.player_id = ? AND better.code = result.code
                        AND (better.table_id IS NOT NULL OR length(better.detail) > length(result.detail)))
                """, kept.id(), twin.id());
        handle.execute("""
                UPDATE result SET player_id = ? WHERE player_id = ?
                    AND NOT EXISTS (SELECT 1 FROM result own WHERE own.player_id = ? AND own.code = result.code)
                """, kept.id(), twin.id(), kept.id());
    }

    private static void moveDecks(
            Handle handle, Player twin, Player kept, Function<DeckStore.Whole, DeckStore.Incoming> asIfImported) {
        Map<String, String> own = DeckStore.list(handle, kept.id()).stream()
                .collect(toMap(DeckStore.Listed::origin, DeckStore.Listed::id));
        DeckStore.list(handle, twin.id()).forEach(deck -> {
            String copy = own.get(deck.origin());
            if (copy != null) {
                DeckStore.Incoming incoming = asIfImported.apply(DeckStore.whole(handle, deck.id()));
                DeckStore.save(handle, kept.id(), DeckMerge.of(incoming, Optional.of(DeckStore.whole(handle, copy))));
            } else {
                handle.execute("""
                        UPDATE deck SET player_id = ?, added = (SELECT coalesce(max(added) + 1, 0) FROM deck WHERE player_id = ?)
                        WHERE player_id = ? AND origin = ?
                        """, kept.id(), kept.id(), twin.id(), deck.origin());
            }
        });
    }
}
