package brainyard.http;

import brainyard.web.http.Body;
import brainyard.web.http.Cost;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.handler.BodyHandler;
import java.util.List;

/** Adds routes to Vert.x. Each is held to the limits for what it costs, and only then has its body read. */
record LimitedRouter(Router router, Limiter limiter) {
    /** A GET answers HEAD too, as monitors ask, unless the reply would never end. */
    Route route(HttpMethod method, String path, List<Cost> costs) {
        Route route = router.route(method, path);
        if (method.equals(HttpMethod.GET) && !costs.contains(Cost.STREAM)) {
            route.method(HttpMethod.HEAD);
        }
        costs.forEach(cost -> limiter.limit(route, cost));
        return costs.contains(Cost.IMPORT)
                ? route
                : route.handler(
                        BodyHandler.create(false).setBodyLimit(Body.LARGEST).setMergeFormAttributes(false));
    }
}
