package brainyard.web.http;

import brainyard.table.Device;
import brainyard.text.Language;
import brainyard.web.shell.SharedLink;
import java.time.ZoneId;
import java.util.Optional;

/** Who is asking, as the edition knows them. */
public interface Client {
    /** {@link Device#UNKNOWN} if it has never made anything. */
    Device device();

    /** For a request that creates something: a device that is unknown becomes known. */
    Device deviceOrNew();

    Language language();

    /** The time zone that the browser has been found to be in. */
    Optional<ZoneId> zone();

    /** Where someone else can open this path. */
    SharedLink link(String path);

    /** A private link that has just been made for this page to show. It is given once. */
    Optional<SharedLink> takeNewLink(String page);
}
