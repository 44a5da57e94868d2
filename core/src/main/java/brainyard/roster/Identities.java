package brainyard.roster;

import brainyard.store.StoredPlayer;
import brainyard.store.Transaction;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The ids by which files know a player. They follow the player from server to server, whatever their name. */
public final class Identities {
    private static final int TAG_LENGTH = 8;
    private static final int MOST_ALIASES = 50;

    private Identities() {}

    /** The first is the one that they were first known by. */
    public static List<String> of(Transaction rows, StoredPlayer player) {
        return Stream.concat(Stream.of(player.origin(), player.id()), rows.players().aliases(player.id()).stream())
                .distinct()
                .toList();
    }

    public static void add(Transaction rows, StoredPlayer player, List<String> ids) {
        List<String> known = of(rows, player);
        ids.stream()
                .distinct()
                .filter(id -> !known.contains(id))
                .limit(Math.max(0, MOST_ALIASES - known.size()))
                .forEach(alias -> rows.players().putAlias(player.id(), alias));
    }

    /** A game names a rival by the beginning of an id. */
    public static String tag(String id) {
        return id.substring(0, id.offsetByCodePoints(0, Math.min(TAG_LENGTH, id.codePointCount(0, id.length()))));
    }

    /** The others who share a device with the player, in the order of their ids. */
    public static List<StoredPlayer> housemates(Transaction rows, String playerId) {
        return rows.members().devicesOf(playerId).stream()
                .flatMap(device -> rows.players().onDevice(device).stream())
                .filter(mate -> !mate.id().equals(playerId))
                .distinct()
                .sorted(Comparator.comparing(StoredPlayer::id))
                .toList();
    }
}
