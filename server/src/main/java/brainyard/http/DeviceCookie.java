package brainyard.http;

import brainyard.table.Allowance;
import brainyard.table.Device;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.Optional;

/** The long-lived secret by which a device is known. */
public final class DeviceCookie {
    private static final String NAME = "brainyard_device";

    /**
     * A secret that is given before the device has made anything, so that it has one even if the reply to its first
     * form is lost. Under its own name it can never replace a secret that a browser has merely left out of a request.
     */
    private static final String OFFERED = "brainyard_new_device";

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
        return secret(request).isPresent() ? readOrIssue(request) : Device.UNKNOWN;
    }

    /** With a page, since any of its forms may be the first. */
    static void offer(RoutingContext request) {
        if (secret(request).isEmpty() && request.request().method().equals(HttpMethod.GET)) {
            set(request, OFFERED, Secrets.create());
        }
    }

    /** As {@link #read}, but sets no cookie. For moves, which come thick and fast. */
    public static Device peek(RoutingContext request) {
        return secret(request)
                .map(secret -> holder(secret, Limiter.allowance(request)))
                .orElse(Device.UNKNOWN);
    }

    /** The device that is asking, which is given a secret if it has none. For requests that create something. */
    public static Device readOrIssue(RoutingContext request) {
        String secret = secret(request).orElseGet(Secrets::create);
        set(request, NAME, secret);
        return holder(secret, Limiter.allowance(request));
    }

    private static Optional<String> secret(RoutingContext request) {
        return secret(request, NAME).or(() -> secret(request, OFFERED));
    }

    private static Optional<String> secret(RoutingContext request, String name) {
        return Optional.ofNullable(request.request().getCookie(name))
                .map(Cookie::getValue)
                .filter(Secrets::wellFormed);
    }

    private static void set(RoutingContext request, String name, String secret) {
        request.response()
                .addCookie(Cookie.cookie(name, secret)
                        .setPath("/")
                        .setMaxAge(LIFE.toSeconds())
                        .setHttpOnly(true)
                        .setSecure(request.get(HTTPS_ONLY, false))
                        .setSameSite(CookieSameSite.LAX));
    }

    /** A device is known by the hash of its secret. */
    private static Device holder(String secret, Allowance allowance) {
        return new Device(Secrets.hash(secret), allowance);
    }
}
