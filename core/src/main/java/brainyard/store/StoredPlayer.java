package brainyard.store;

import brainyard.household.Player;
import brainyard.household.PlayerName;
import java.time.ZoneId;
import java.util.Optional;

/**
 * A player as they are kept.
 *
 * @param linkHash of the secret in their private link
 * @param origin the id that they were first known by, which is another if they came from a file
 */
public record StoredPlayer(
        String id, PlayerName name, int face, Optional<ZoneId> zone, Optional<String> linkHash, String origin) {
    public Player toPlayer() {
        return new Player(id, name, face, zone, linkHash.isPresent());
    }

    public StoredPlayer withName(PlayerName other) {
        return new StoredPlayer(id, other, face, zone, linkHash, origin);
    }

    public StoredPlayer withFace(int other) {
        return new StoredPlayer(id, name, other, zone, linkHash, origin);
    }

    public StoredPlayer withZone(Optional<ZoneId> other) {
        return new StoredPlayer(id, name, face, other, linkHash, origin);
    }

    public StoredPlayer withLink(Optional<String> hash) {
        return new StoredPlayer(id, name, face, zone, hash, origin);
    }

    public StoredPlayer withOrigin(String other) {
        return new StoredPlayer(id, name, face, zone, linkHash, other);
    }
}
