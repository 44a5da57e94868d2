package brainyard.http;

import brainyard.player.Zones;
import brainyard.table.Device;
import brainyard.text.Language;
import brainyard.web.http.Client;
import brainyard.web.shell.SharedLink;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.ParsedHeaderValue;
import io.vertx.ext.web.RoutingContext;
import java.time.ZoneId;
import java.util.Optional;

/** Who is asking, by their cookies and headers. It serves one request. */
final class CookieClient implements Client {
    private final RoutingContext request;
    private final Addresses addresses;
    private Device device = Device.UNKNOWN;

    CookieClient(RoutingContext request, Addresses addresses) {
        this.request = request;
        this.addresses = addresses;
    }

    static Language languageOf(RoutingContext request) {
        return request.request().headers().contains(HttpHeaders.ACCEPT_LANGUAGE)
                ? Language.bestOf(request.acceptableLanguages().stream()
                        .filter(asked -> asked.weight() > 0)
                        .map(ParsedHeaderValue::value)
                        .toList())
                : Language.ENGLISH;
    }

    @Override
    public Device device() {
        device = device.equals(Device.UNKNOWN) ? DeviceCookie.read(request) : device;
        return device;
    }

    @Override
    public Device deviceOrNew() {
        device = device.equals(Device.UNKNOWN) ? DeviceCookie.readOrIssue(request) : device;
        return device;
    }

    @Override
    public Language language() {
        return languageOf(request);
    }

    @Override
    public Optional<ZoneId> zone() {
        return Optional.ofNullable(request.request().getCookie("brainyard_zone"))
                .flatMap(cookie -> Zones.named(cookie.getValue()));
    }

    @Override
    public SharedLink link(String path) {
        return addresses.to(path, request);
    }

    /** For {@link #takeNewLink}, on the next request for this page. */
    void leaveNewLink(String page, String secret) {
        NewLinkCookie.leave(request, page, secret, link("").url().startsWith("https:"));
    }

    @Override
    public Optional<SharedLink> takeNewLink(String page) {
        return NewLinkCookie.take(request, page).map(secret -> link(PrivateLinks.path(secret)));
    }
}
