package brainyard.web.http;

import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.handler.BodyHandler;
import java.util.List;

/** Adds routes. Each says what it costs, is held to the limits for that, and only then has its body read. */
public final class Routes {
    public static final int LARGEST_BODY = 256 * 1024;

    private final Router router;
    private final Limiter limiter;

    public Routes(Router router, Limiter limiter) {
        this.router = router;
        this.limiter = limiter;
    }

    /** It answers HEAD too, as monitors ask, unless the reply would never end. */
    public Route get(String path, Cost... costs) {
        Route route = add(HttpMethod.GET, path, List.of(costs));
        return List.of(costs).contains(Cost.STREAM) ? route : route.method(HttpMethod.HEAD);
    }

    public Route post(String path, Cost... costs) {
        return add(HttpMethod.POST, path, List.of(costs));
    }

    public Route patch(String path, Cost... costs) {
        return add(HttpMethod.PATCH, path, List.of(costs));
    }

    public Route delete(String path, Cost... costs) {
        return add(HttpMethod.DELETE, path, List.of(costs));
    }

    private Route add(HttpMethod method, String path, List<Cost> costs) {
        Route route = router.route(method, path);
        costs.forEach(cost -> limiter.limit(route, cost));
        return costs.contains(Cost.IMPORT)
                ? route
                : route.handler(
                        BodyHandler.create(false).setBodyLimit(LARGEST_BODY).setMergeFormAttributes(false));
    }
}
