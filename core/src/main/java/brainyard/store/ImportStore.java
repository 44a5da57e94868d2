package brainyard.store;

import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import io.vertx.core.Future;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Stores a player's file. A large one comes in batches, so that the one writer is not kept from everyone else. */
public final class ImportStore {
    /**
     * Who a file says that it is about.
     *
     * @param ids the first is the one that they were first known by
     */
    public record Owner(
            List<String> ids,
            PlayerName name,
            Optional<Integer> face,
            Optional<ZoneId> zone,
            List<LocalDate> drillDays) {}

    /** How many of a file's games and decks its player does not have yet. */
    public record Additions(int games, int decks) {}

    public record Batch(List<ResultStore.WithRivals> games, List<DeckMerge> decks) {}

    private final Database database;

    public ImportStore(Database database) {
        this.database = database;
    }

    /** The device's player who has had one of the owner's ids, and so is the same person. */
    public Future<Optional<Player>> recognise(String device, Owner owner) {
        return database.read(handle -> PlayerStore.household(handle, device).all().stream()
                .filter(player -> !Collections.disjoint(Identities.of(handle, player.id()), owner.ids()))
                .findFirst());
    }

    /**
     * Stores the first batch, and picks its player.
     *
     * @param heir a player of the device, or the name of a new one, who may bring any number of games
     */
    public Future<Player> begin(String device, PlayerRef heir, Owner owner, Additions additions, Batch first) {
        return database.write(handle -> {
            Quotas.requireRoomForDecks(handle, device, additions.decks());
            String id;
            if (heir instanceof PlayerRef.Named newcomer) {
                id = insert(handle, device, newcomer.name(), owner);
            } else {
                id = PlayerStore.findOrAdd(handle, device, heir);
                Quotas.requireRoomForGames(handle, id, additions.games());
            }
            Identities.add(handle, id, owner.ids());
            handle.execute(
                    "UPDATE player SET zone = coalesce(zone, ?) WHERE id = ?",
                    owner.zone().map(ZoneId::getId),
                    id);
            DeckStore.keepDrillDays(handle, id, owner.drillDays());
            PlayerStore.pick(handle, device, id);
            save(handle, id, first);
            return PlayerStore.find(handle, id).orElseThrow();
        });
    }

    private static String insert(Handle handle, String device, PlayerName name, Owner owner) {
        PlayerStore.requireFree(handle, device, "", name, "This device");
        String id = PlayerStore.insert(handle, device, name);
        handle.execute(
                "UPDATE player SET origin = ?, face = coalesce(?, face) WHERE id = ?",
                owner.ids().get(0),
                owner.face(),
                id);
        return id;
    }

    public Future<Player> add(Player player, Batch next) {
        return database.write(handle -> {
            save(handle, player.id(), next);
            return player;
        });
    }

    private static void save(Handle handle, String playerId, Batch batch) {
        importResults(handle, playerId, batch.games());
        batch.decks().forEach(merge -> DeckStore.save(handle, playerId, merge));
    }

    /** A game that the player already has is left alone, unless it was itself imported and the file has it further on. */
    private static void importResults(Handle handle, String playerId, List<ResultStore.WithRivals> results) {
        PreparedBatch batch = handle.prepareBatch("""
                INSERT INTO result (player_id, code, game, started_at, played_at, score, rivals, detail)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (player_id, code) DO UPDATE
                SET played_at = excluded.played_at, score = excluded.score, rivals = excluded.rivals,
                    detail = excluded.detail
                WHERE result.table_id IS NULL AND length(excluded.detail) > length(result.detail)
                """);
        for (ResultStore.WithRivals row : results) {
            StoredResult result = row.result();
            batch.add(
                    playerId,
                    result.code(),
                    result.game(),
                    result.startedAt().toEpochMilli(),
                    result.playedAt().toEpochMilli(),
                    result.score(),
                    row.rivals(),
                    result.detail());
        }
        batch.execute();
    }
}
