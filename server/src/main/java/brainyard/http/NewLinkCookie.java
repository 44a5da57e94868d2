package brainyard.http;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.Optional;

/**
 * Carries a new private link's secret across the redirect to the page that shows it. If the form's own reply showed the
 * link, a reload would send the form again and cancel the link that had just been copied.
 */
final class NewLinkCookie {
    private static final String NAME = "brainyard_new_link";
    private static final Duration LIFE = Duration.ofMinutes(1);

    private NewLinkCookie() {}

    static void leave(RoutingContext request, String page, String secret, boolean httpsOnly) {
        request.response().addCookie(cookie(page, secret, LIFE).setSecure(httpsOnly));
    }

    /** Gives the secret once. */
    static Optional<String> take(RoutingContext request, String page) {
        Optional<String> secret = Optional.ofNullable(request.request().getCookie(NAME))
                .map(Cookie::getValue)
                .filter(Secrets::wellFormed);
        secret.ifPresent(taken -> request.response().addCookie(cookie(page, "", Duration.ZERO)));
        return secret;
    }

    private static Cookie cookie(String page, String value, Duration life) {
        return Cookie.cookie(NAME, value)
                .setPath(page)
                .setMaxAge(life.toSeconds())
                .setHttpOnly(true)
                .setSameSite(CookieSameSite.STRICT);
    }
}
