package brainyard.web.http;

import java.util.ArrayList;
import java.util.List;

/** The routes that an edition is to serve, in the order in which they are tried. Each says what it costs. */
public final class Routes {
    /** Blocks, and throws a {@link Refusal} for a request that it turns down. */
    public interface Handler {
        Reply answer(Request request);
    }

    /** In the path, a part such as {@code :code} stands for any text. */
    public record Route(String method, String path, List<Cost> costs, Handler handler) {}

    private final List<Route> all = new ArrayList<>();

    public void get(String path, Handler handler, Cost... costs) {
        all.add(new Route("GET", path, List.of(costs), handler));
    }

    public void post(String path, Handler handler, Cost... costs) {
        all.add(new Route("POST", path, List.of(costs), handler));
    }

    public void patch(String path, Handler handler, Cost... costs) {
        all.add(new Route("PATCH", path, List.of(costs), handler));
    }

    public void delete(String path, Handler handler, Cost... costs) {
        all.add(new Route("DELETE", path, List.of(costs), handler));
    }

    public List<Route> all() {
        return List.copyOf(all);
    }
}
