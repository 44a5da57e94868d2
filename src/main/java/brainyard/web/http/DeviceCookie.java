package brainyard.web.http;

import brainyard.table.Device;
import brainyard.table.Secrets;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.Optional;

/** The long-lived secret by which a device is known. */
public final class DeviceCookie {
    private static final String NAME = "brainyard_device";
    /** The longest that browsers allow. Use starts it afresh. */
    private static final Duration LIFE = Duration.ofDays(400);

    private static final String HTTPS_ONLY = "https-only";

    private DeviceCookie() {}

    /** Marks the cookie in the reply to this request as Secure. */
    static void keepToHttps(RoutingContext request) {
        request.put(HTTPS_ONLY, true);
    }

    /** The device that is asking, or {@link Device#UNKNOWN}. */
    public static Device read(RoutingContext request) {
        return secret(request).map(secret -> renew(request, secret)).orElse(Device.UNKNOWN);
    }

    /** As {@link #read}, but leaves the cookie's life as it is. For moves, which come thick and fast. */
    public static Device peek(RoutingContext request) {
        return secret(request).map(Device::holding).orElse(Device.UNKNOWN);
    }

    /** The device that is asking, which is given a secret if it has none. For requests that create something. */
    public static Device readOrIssue(RoutingContext request) {
        return renew(request, secret(request).orElseGet(Secrets::create));
    }

    private static Optional<String> secret(RoutingContext request) {
        return Optional.ofNullable(request.request().getCookie(NAME))
                .map(Cookie::getValue)
                .filter(Secrets::wellFormed);
    }

    private static Device renew(RoutingContext request, String secret) {
        request.response()
                .addCookie(Cookie.cookie(NAME, secret)
                        .setPath("/")
                        .setMaxAge(LIFE.toSeconds())
                        .setHttpOnly(true)
                        .setSecure(request.get(HTTPS_ONLY, false))
                        .setSameSite(CookieSameSite.LAX));
        return Device.holding(secret);
    }
}
