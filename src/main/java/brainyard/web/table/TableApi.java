package brainyard.web.table;

import brainyard.game.Refusal;
import brainyard.game.TableEvent;
import brainyard.table.Device;
import brainyard.table.MoveRequest;
import brainyard.table.NewTable;
import brainyard.table.Tables;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.EventStream;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.http.Services;
import io.vertx.ext.web.RoutingContext;
import java.util.Optional;

/** The JSON routes for tables. */
public final class TableApi {
    record Joining(String name) {}

    private final Tables tables;

    public TableApi(Services services) {
        this.tables = services.tables();
    }

    public void mount(Routes routes) {
        routes.post("/api/tables/:code/moves", Cost.LOOKUP).handler(this::move);
        routes.post("/api/tables", Cost.CREATION, Cost.SEARCH).handler(this::open);
        routes.get("/api/tables/:code", Cost.LOOKUP).handler(this::view);
        routes.get("/api/tables/:code/events", Cost.LOOKUP, Cost.STREAM).handler(this::events);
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
        NewTable wanted = Requests.json(request, NewTable.class);
        requireNoSource(wanted);
        Reply.json(request, 201, tables.open(DeviceCookie.readOrIssue(request), wanted));
    }

    /** Stars and streaks go by a table's source, so only the puzzle pages, which also choose the puzzle, may set it. */
    public static NewTable requireNoSource(NewTable wanted) {
        Refusal.require(
                wanted.options().filter(options -> options.has("source")).isEmpty(),
                "options.source is not a known field.");
        return wanted;
    }

    private void view(RoutingContext request) {
        Reply.json(request, 200, tables.view(Requests.code(request), DeviceCookie.read(request)));
    }

    private void move(RoutingContext request) {
        MoveRequest move = Requests.json(request, MoveRequest.class);
        Reply.json(request, 200, tables.play(Requests.code(request), DeviceCookie.peek(request), move));
    }

    private void join(RoutingContext request) {
        String name = Requests.json(request, Joining.class).name();
        Reply.json(request, 200, tables.join(Requests.code(request), DeviceCookie.readOrIssue(request), name));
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

    private void events(RoutingContext request) {
        EventStream stream = new EventStream(request);
        tables.watch(Requests.code(request), DeviceCookie.peek(request), stream::send)
                .onComplete(stream::whenClosed, request::fail);
    }
}
