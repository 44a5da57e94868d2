package brainyard.store;

import brainyard.game.Refusal;
import org.jdbi.v3.core.Handle;

/** How much a device and a player may keep. Each check is made before something is added, so what is there stays usable. */
final class Quotas {
    static final int PLAYERS_ON_A_DEVICE = 200;
    static final int DEVICES_OF_A_PLAYER = 50;
    static final int DECKS_ON_A_DEVICE = 500;
    static final int GAMES_OF_A_PLAYER = 60_000;

    static final int UNFINISHED_HOSTED_BY_A_DEVICE = 1000;

    private Quotas() {}

    static void requireRoomForPlayer(Handle handle, String device, String playerId) {
        if (count(handle, "SELECT count(*) FROM device_player WHERE device = ?", device) >= PLAYERS_ON_A_DEVICE) {
            throw Refusal.full(
                    "A device can have %s players. Delete one, or remove one from this device.", PLAYERS_ON_A_DEVICE);
        }
        if (count(handle, "SELECT count(*) FROM device_player WHERE player_id = ?", playerId) >= DEVICES_OF_A_PLAYER) {
            throw Refusal.full(
                    "A player can be on %s devices. Remove them from the others, under Settings.", DEVICES_OF_A_PLAYER);
        }
        requireRoomForDecks(handle, device, count(handle, "SELECT count(*) FROM deck WHERE player_id = ?", playerId));
    }

    /** A device that has no deck takes any number at once, so that any player can move to a new one. */
    static void requireRoomForDecks(Handle handle, String device, int more) {
        int kept = more == 0
                ? 0
                : count(
                        handle,
                        "SELECT count(*) FROM device_player JOIN deck USING (player_id) WHERE device = ?",
                        device);
        if (kept > 0 && kept + more > DECKS_ON_A_DEVICE) {
            throw Refusal.full("The players of a device can keep %s decks. Delete one first.", DECKS_ON_A_DEVICE);
        }
    }

    static void requireRoomForGames(Handle handle, String playerId, int more) {
        if (more > 0) {
            requireGames(count(handle, "SELECT count(*) FROM result WHERE player_id = ?", playerId) + more);
        }
    }

    /** A game has a seat before it has a result, and an imported one never has a seat. */
    static void requireRoomForSeat(Handle handle, String playerId) {
        requireRoomForGames(handle, playerId, 1);
        requireGames(count(handle, "SELECT count(*) FROM seat WHERE player_id = ?", playerId) + 1);
    }

    private static void requireGames(int games) {
        if (games > GAMES_OF_A_PLAYER) {
            throw Refusal.full(
                    "A player can have %s games. Add a new player, and keep this one for their record.",
                    GAMES_OF_A_PLAYER);
        }
    }

    static void requireRoomToHost(Handle handle, String device) {
        if (count(
                        handle,
                        "SELECT count(*) FROM game_table WHERE host = ? AND finished_at IS NULL AND seating = 'SEPARATE'",
                        device)
                >= UNFINISHED_HOSTED_BY_A_DEVICE) {
            throw Refusal.full(
                    "A device can host %s unfinished games. End one from the home page.",
                    UNFINISHED_HOSTED_BY_A_DEVICE);
        }
    }

    private static int count(Handle handle, String query, String key) {
        return handle.select(query, key).mapTo(Integer.class).one();
    }
}
