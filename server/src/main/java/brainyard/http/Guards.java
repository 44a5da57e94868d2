package brainyard.http;

import static io.vertx.core.http.HttpHeaders.createOptimized;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.PlatformHandler;
import java.util.Optional;

/** Keeps other sites' pages from reading this server or acting on it through a player's browser. */
public final class Guards implements PlatformHandler {
    private static final MultiMap HEADERS = HttpHeaders.headers()
            .add(
                    createOptimized("Content-Security-Policy"),
                    createOptimized("default-src 'self'; style-src 'self' 'unsafe-inline'; "
                            + "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"))
            .add(createOptimized("X-Content-Type-Options"), createOptimized("nosniff"))
            .add(createOptimized("Referrer-Policy"), createOptimized("same-origin"));

    private final Front front;

    public Guards(Front front) {
        this.front = front;
    }

    @Override
    public void handle(RoutingContext context) {
        HttpServerRequest request = context.request();
        context.response().headers().addAll(HEADERS);
        if (!front.answersTo(request.authority())) {
            throw new Refusal(Refusal.Kind.NOT_YOURS, ErrorText.unknownHost());
        }
        if (!request.method().equals(HttpMethod.GET) && fromAnotherSite(request)) {
            throw new Refusal(Refusal.Kind.NOT_YOURS, ErrorText.otherSite());
        }
        Refusal.require(!request.uri().contains("%00"), ErrorText.addressNotText());
        if (front.secure()) {
            DeviceCookie.keepToHttps(context);
        }
        context.next();
    }

    /** Browsers always name the page behind such a request. Bots name none, and have no cookie but their own. */
    private boolean fromAnotherSite(HttpServerRequest request) {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        return origin != null
                && !origin.endsWith("://" + request.getHeader(HttpHeaders.HOST))
                && !front.site().equals(Optional.of(origin));
    }
}
