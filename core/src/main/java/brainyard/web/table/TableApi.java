package brainyard.web.table;

import brainyard.game.InJson;
import brainyard.game.Seating;
import brainyard.game.TableEvent;
import brainyard.household.PlayerRef;
import brainyard.table.Device;
import brainyard.table.MoveRequest;
import brainyard.table.NewTable;
import brainyard.table.Tables;
import brainyard.web.game.Catalogue;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import com.google.gson.JsonObject;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The JSON routes for tables. */
public final class TableApi {
    @InJson
    record Opening(
            String game,
            List<String> players,
            Optional<Seating> seating,
            Optional<Integer> capacity,
            Optional<JsonObject> options) {
        NewTable toRequest() {
            return new NewTable(
                    game,
                    IntStream.range(0, players.size())
                            .mapToObj(seat -> PlayerRef.typed(players.get(seat), seat))
                            .toList(),
                    seating.orElse(Seating.SHARED),
                    capacity,
                    options.orElseGet(JsonObject::new));
        }
    }

    @InJson
    record Joining(String name, Optional<List<String>> options) {}

    private final Tables tables;
    private final Catalogue catalogue;

    public TableApi(Services services) {
        this.tables = services.tables();
        this.catalogue = services.catalogue();
    }

    public void mount(Routes routes) {
        routes.post("/api/tables/:code/moves", Cost.LOOKUP).handler(this::move);
        routes.post("/api/tables", Cost.CREATION, Cost.SEARCH).handler(this::open);
        routes.get("/api/tables/:code", Cost.LOOKUP).handler(this::view);
        routes.get("/api/tables/:code/seats/:seat", Cost.LOOKUP).handler(this::viewFromSeat);
        routes.post("/api/tables/:code/seats", Cost.CREATION, Cost.LOOKUP).handler(this::join);
        routes.post("/api/tables/:code/close", Cost.LOOKUP).handler(request -> direct(request, new TableEvent.Close()));
        routes.post("/api/tables/:code/advance", Cost.LOOKUP)
                .handler(request -> direct(request, new TableEvent.Advance(Requests.query(request, "step"))));
        routes.post("/api/tables/:code/end", Cost.LOOKUP).handler(request -> direct(request, new TableEvent.End()));
        routes.delete("/api/tables/:code/seats/:seat", Cost.LOOKUP)
                .handler(request ->
                        direct(request, new TableEvent.Drop(Requests.pathNumber(request, "seat", "The seat"))));
        routes.post("/api/tables/:code/rematch", Cost.CREATION, Cost.LOOKUP, Cost.SEARCH)
                .handler(this::rematch);
    }

    private void open(RoutingContext request) {
        NewTable wanted =
                catalogue.requirePublic(Requests.json(request, Opening.class).toRequest());
        Reply.json(request, 201, tables.open(DeviceCookie.readOrIssue(request), wanted));
    }

    private void view(RoutingContext request) {
        Reply.json(request, 200, tables.view(Requests.code(request), DeviceCookie.read(request)));
    }

    private void move(RoutingContext request) {
        MoveRequest move = Requests.json(request, MoveRequest.class);
        Reply.json(request, 200, tables.play(Requests.code(request), DeviceCookie.peek(request), move));
    }

    private void join(RoutingContext request) {
        Joining joining = Requests.json(request, Joining.class);
        Reply.json(
                request,
                200,
                tables.join(
                        Requests.code(request),
                        DeviceCookie.readOrIssue(request),
                        PlayerRef.typed(joining.name(), 0),
                        new TableEvent.Join(joining.options())));
    }

    private void direct(RoutingContext request, TableEvent event) {
        Reply.json(request, 200, tables.direct(Requests.code(request), DeviceCookie.read(request), event));
    }

    private void rematch(RoutingContext request) {
        Device device = DeviceCookie.read(request);
        Reply.json(
                request,
                200,
                tables.rematch(Requests.code(request), device, Optional.empty())
                        .compose(code -> tables.view(code, device)));
    }

    private void viewFromSeat(RoutingContext request) {
        Set<Integer> seat = Set.of(Requests.pathNumber(request, "seat", "The seat"));
        Reply.json(request, 200, tables.viewFrom(seat, Requests.code(request), DeviceCookie.read(request)));
    }
}
