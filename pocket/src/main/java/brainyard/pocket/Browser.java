package brainyard.pocket;

import brainyard.player.Zones;
import brainyard.table.Allowance;
import brainyard.table.Device;
import brainyard.text.Language;
import brainyard.web.http.Client;
import brainyard.web.shell.SharedLink;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/**
 * The one device that there is, as it stands at one request.
 *
 * @param origin what the addresses of its pages begin with
 */
public record Browser(String origin, Language language, Optional<ZoneId> zone) implements Client {
    private static final Device THIS_ONE = new Device("pocket", Allowance.ENDLESS);

    /** With a zone that is not known here, players keep the one that they last played in. */
    public static Browser of(String origin, List<String> languages, String zone) {
        return new Browser(origin, Language.bestOf(languages), Zones.named(zone));
    }

    @Override
    public Device device() {
        return THIS_ONE;
    }

    @Override
    public Device deviceOrNew() {
        return THIS_ONE;
    }

    @Override
    public SharedLink link(String path) {
        return new SharedLink(origin + path, true);
    }

    /** A private link leads to a server, so none is ever made. */
    @Override
    public Optional<SharedLink> takeNewLink(String page) {
        return Optional.empty();
    }
}
