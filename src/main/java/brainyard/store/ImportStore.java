package brainyard.store;

import io.vertx.core.Future;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Stores a player's file, all of it or none. */
public final class ImportStore {
    /** Who a file says that its results belong to. */
    public record Owner(String id, PlayerName name, Optional<ZoneId> zone) {}

    private final Database database;

    public ImportStore(Database database) {
        this.database = database;
    }

    /**
     * Gives the results and decks to the device's player who came from this owner or has their name, or else to a new
     * player, and picks them. A game that the player already has is left alone, unless it was itself imported and the
     * file has it further on. Decks are merged beforehand, so that the one writer is not kept from everyone else.
     *
     * @return the player's id
     */
    public Future<String> importAll(
            String device, Owner owner, List<ResultStore.WithRivals> results, List<DeckStore.Incoming> decks) {
        return database.read(
                        handle -> heir(handle, device, owner)
                                .map(id -> DeckStore.wholeByOrigin(handle, id))
                                .orElse(Map.of()),
                        own -> decks.stream()
                                .map(deck -> DeckMerge.of(deck, Optional.ofNullable(own.get(deck.origin()))))
                                .toList())
                .compose(merges -> database.write(handle -> {
                    String playerId = heir(handle, device, owner)
                            .orElseGet(() -> PlayerStore.insert(handle, device, owner.name()));
                    handle.execute(
                            "UPDATE player SET origin = coalesce(origin, nullif(?, id)), zone = coalesce(zone, ?) WHERE id = ?",
                            owner.id(),
                            owner.zone().map(ZoneId::getId),
                            playerId);
                    importResults(handle, playerId, results);
                    merges.forEach(merge -> DeckStore.save(handle, playerId, merge));
                    PlayerStore.pick(handle, device, playerId);
                    return playerId;
                }));
    }

    /** The device's player who came from this owner, or else has their name. */
    private static Optional<String> heir(Handle handle, String device, Owner owner) {
        return handle.select("""
                        SELECT id FROM player JOIN device_player ON player_id = id
                        WHERE device = :device AND (:owner IN (id, origin) OR name_key = :name)
                        ORDER BY CASE WHEN :owner IN (id, origin) THEN 0 ELSE 1 END, name_key
                        """)
                .bind("device", device)
                .bind("owner", owner.id())
                .bind("name", owner.name().key())
                .mapTo(String.class)
                .findFirst();
    }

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
