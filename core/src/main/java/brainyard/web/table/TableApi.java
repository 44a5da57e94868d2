package brainyard.web.table;

import brainyard.game.InJson;
import brainyard.game.Seating;
import brainyard.game.TableEvent;
import brainyard.household.PlayerRef;
import brainyard.table.Code;
import brainyard.table.MoveRequest;
import brainyard.table.NewTable;
import brainyard.table.Tables;
import brainyard.text.FieldText;
import brainyard.web.game.Catalogue;
import brainyard.web.http.Cost;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The JSON routes for tables. */
public final class TableApi {
    public static final String MOVES = "/api/tables/:code/moves";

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
        routes.post(MOVES, this::move, Cost.LOOKUP);
        routes.post("/api/tables", this::open, Cost.CREATION, Cost.SEARCH);
        routes.get(
                "/api/tables/:code",
                request -> Reply.json(request, tables.view(request.code(), request.device())),
                Cost.LOOKUP);
        routes.get("/api/tables/:code/seats/:seat", this::viewFromSeat, Cost.LOOKUP);
        routes.post("/api/tables/:code/seats", this::join, Cost.CREATION, Cost.LOOKUP);
        routes.post("/api/tables/:code/close", request -> direct(request, new TableEvent.Close()), Cost.LOOKUP);
        routes.post(
                "/api/tables/:code/advance",
                request ->
                        direct(request, new TableEvent.Advance(request.query().first("step"))),
                Cost.LOOKUP);
        routes.post("/api/tables/:code/end", request -> direct(request, new TableEvent.End()), Cost.LOOKUP);
        routes.delete(
                "/api/tables/:code/seats/:seat",
                request -> direct(request, new TableEvent.Drop(seat(request))),
                Cost.LOOKUP);
        routes.post("/api/tables/:code/rematch", this::rematch, Cost.CREATION, Cost.LOOKUP, Cost.SEARCH);
    }

    private static int seat(Request request) {
        return request.pathNumber("seat", FieldText.seat());
    }

    private Reply open(Request request) {
        NewTable wanted = catalogue.requirePublic(request.json(Opening.class).toRequest());
        return Reply.json(request, tables.open(request.deviceOrNew(), wanted)).withStatus(201);
    }

    private Reply move(Request request) {
        return Reply.json(request, tables.play(request.code(), request.device(), request.json(MoveRequest.class)));
    }

    private Reply join(Request request) {
        Joining joining = request.json(Joining.class);
        return Reply.json(
                request,
                tables.join(
                        request.code(),
                        request.deviceOrNew(),
                        PlayerRef.typed(joining.name(), 0),
                        new TableEvent.Join(joining.options())));
    }

    private Reply direct(Request request, TableEvent event) {
        return Reply.json(request, tables.direct(request.code(), request.device(), event));
    }

    private Reply rematch(Request request) {
        Code next = tables.rematch(request.code(), request.device(), Optional.empty());
        return Reply.json(request, tables.view(next, request.device()));
    }

    private Reply viewFromSeat(Request request) {
        return Reply.json(request, tables.viewFrom(Set.of(seat(request)), request.code(), request.device()));
    }
}
