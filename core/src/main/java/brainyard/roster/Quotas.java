package brainyard.roster;

import brainyard.game.Refusal;
import brainyard.store.Transaction;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.function.Function;

/** How much a device and a player may keep. Each check is made before something is added, so what is there stays usable. */
public final class Quotas {
    private static final int PLAYERS_ON_A_DEVICE = 200;
    private static final int DEVICES_OF_A_PLAYER = 50;
    private static final int DECKS_ON_A_DEVICE = 500;
    private static final int GAMES_OF_A_PLAYER = 60_000;
    private static final int UNFINISHED_HOSTED_BY_A_DEVICE = 1000;

    private Quotas() {}

    static void requireRoomForPlayer(Transaction rows, String device, String playerId) {
        requireAtMost(PLAYERS_ON_A_DEVICE, rows.members().ofDevice(device).size() + 1, ErrorText::tooManyPlayers);
        requireAtMost(DEVICES_OF_A_PLAYER, rows.members().ofPlayer(playerId).size() + 1, ErrorText::tooManyDevices);
        requireRoomForDecks(rows, device, rows.decks().ofPlayer(playerId).size());
    }

    /** A device that has no deck takes any number at once, so that any player can move to a new one. */
    public static void requireRoomForDecks(Transaction rows, String device, int more) {
        int kept = more == 0 ? 0 : rows.decks().onDevice(device).size();
        if (kept > 0) {
            requireAtMost(DECKS_ON_A_DEVICE, kept + more, ErrorText::tooManyDecks);
        }
    }

    public static void requireRoomForGames(Transaction rows, String playerId, int more) {
        if (more > 0) {
            requireAtMost(GAMES_OF_A_PLAYER, rows.results().count(playerId) + more, ErrorText::tooManyGames);
        }
    }

    /** A game has a seat before it has a result, and an imported one never has a seat. */
    public static void requireRoomForSeat(Transaction rows, String playerId) {
        requireRoomForGames(rows, playerId, 1);
        requireAtMost(GAMES_OF_A_PLAYER, rows.tables().countSeatsOf(playerId) + 1, ErrorText::tooManyGames);
    }

    public static void requireRoomToHost(Transaction rows, String device) {
        requireAtMost(
                UNFINISHED_HOSTED_BY_A_DEVICE,
                rows.tables().countUnfinishedOfHost(device) + 1,
                ErrorText::tooManyHosted);
    }

    private static void requireAtMost(int most, int wanted, Function<Integer, Message> reason) {
        if (wanted > most) {
            throw new Refusal(Refusal.Kind.FULL, reason.apply(most));
        }
    }
}
