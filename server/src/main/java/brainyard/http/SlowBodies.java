package brainyard.http;

import io.vertx.core.Vertx;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.PlatformHandler;
import java.time.Duration;
import java.util.IdentityHashMap;

/** Cuts off a request whose body takes too long to come. One timer serves them all, since nearly every body is prompt. */
final class SlowBodies implements PlatformHandler {
    private static final int LOOKS_WITHIN_PATIENCE = 10;

    /** When each request began, by {@link System#nanoTime}. */
    private final IdentityHashMap<HttpServerRequest, Long> underWay = new IdentityHashMap<>();

    SlowBodies(Vertx vertx, Duration patience) {
        vertx.setPeriodic(
                patience.dividedBy(LOOKS_WITHIN_PATIENCE).toMillis(),
                timer -> underWay.entrySet().stream()
                        .filter(begun ->
                                !begun.getKey().isEnded() && System.nanoTime() - begun.getValue() > patience.toNanos())
                        .map(begun -> begun.getKey().connection())
                        .toList()
                        .forEach(HttpConnection::close));
    }

    @Override
    public void handle(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (!request.isEnded()) {
            underWay.put(request, System.nanoTime());
            context.addEndHandler(ended -> underWay.remove(request));
        }
        context.next();
    }
}
