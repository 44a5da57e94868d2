package brainyard.player;

import brainyard.household.Player;
import java.time.ZoneId;
import java.util.Optional;
import java.util.Set;

/** Time zones by name, as browsers and files give them. */
public final class Zones {
    private static final Set<String> NAMES = ZoneId.getAvailableZoneIds();

    private Zones() {}

    /** The browser's time zone, or else the one that the player last played in, or else the server's. */
    public static ZoneId of(Player player, Optional<ZoneId> browsers) {
        return browsers.or(player::zone).orElseGet(ZoneId::systemDefault);
    }

    public static Optional<ZoneId> named(String name) {
        return Optional.of(name).filter(NAMES::contains).map(ZoneId::of);
    }
}
