package brainyard.store;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Which devices act for which players. */
public interface MemberRows {
    /**
     * A player on a device.
     *
     * @param nameKey keeps the device's players apart
     * @param added orders the device's players
     * @param picked orders those who are playing now
     */
    record Membership(String device, String playerId, String nameKey, int added, OptionalInt picked) {
        public Membership withPicked(OptionalInt place) {
            return new Membership(device, playerId, nameKey, added, place);
        }

        public Membership withNameKey(String key) {
            return new Membership(device, playerId, key, added, picked);
        }
    }

    /** In the order of {@code added}. */
    List<Membership> ofDevice(String device);

    List<Membership> ofPlayer(String playerId);

    void put(Membership membership);

    void delete(String device, String playerId);

    default Set<String> devicesOf(String playerId) {
        return ofPlayer(playerId).stream().map(Membership::device).collect(toSet());
    }
}
