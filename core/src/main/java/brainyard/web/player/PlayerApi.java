package brainyard.web.player;

import brainyard.game.InJson;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.player.Imports;
import brainyard.player.Players;
import brainyard.table.Device;
import brainyard.web.http.Cost;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** The JSON routes for players, and their files. */
public final class PlayerApi {
    private static final Pattern NOT_IN_FILE_NAMES = Pattern.compile("[^\\p{L}\\p{Nd}\\p{Nl}\\p{No}]+");

    @InJson
    record Named(String id, PlayerName name) {
        static Named of(Player player) {
            return new Named(player.id(), player.name());
        }
    }

    @InJson
    record Naming(String name) {}

    @InJson
    record Imported(String id, PlayerName name, Imports.Additions added) {}

    private final Services services;
    private final Players players;

    public PlayerApi(Services services) {
        this.services = services;
        this.players = services.players();
    }

    public void mount(Routes routes) {
        routes.get("/api/players", this::list);
        routes.post("/api/players", this::add, Cost.CREATION);
        routes.post("/api/players/import", this::importFile, Cost.IMPORT, Cost.CREATION);
        routes.patch("/api/players/:id", this::rename);
        routes.delete("/api/players/:id", request -> change(request, players::delete));
        routes.delete("/api/players/:id/devices/this", request -> change(request, players::removeFromDevice));
        routes.delete("/api/players/:id/devices/others", request -> change(request, players::removeFromOtherDevices));
        routes.get("/api/players/:id/progress", this::progress);
        routes.get("/api/players/:id/export.json", this::exportJson, Cost.DOWNLOAD);
        routes.get("/api/players/:id/export.csv", this::exportCsv, Cost.DOWNLOAD);
    }

    private Player own(Request request) {
        return players.own(request.device(), request.path("id"));
    }

    private Reply list(Request request) {
        return Reply.json(
                request,
                players.household(request.device()).all().stream()
                        .map(Named::of)
                        .toList());
    }

    private Reply add(Request request) {
        String name = request.json(Naming.class).name();
        return Reply.json(request, Named.of(players.add(request.deviceOrNew(), name)))
                .withStatus(201);
    }

    private Reply rename(Request request) {
        String name = request.json(Naming.class).name();
        return Reply.json(request, Named.of(players.rename(request.device(), request.path("id"), name)));
    }

    private static Reply change(Request request, BiConsumer<Device, String> change) {
        change.accept(request.device(), request.path("id"));
        return Reply.json(request, Map.of());
    }

    private Reply progress(Request request) {
        return Reply.json(request, services.histories().read(own(request).id(), services.catalogue()::totals));
    }

    private Reply importFile(Request request) {
        Imports.Report report = services.imports().importByName(request.deviceOrNew(), request.body());
        return Reply.json(
                request, new Imported(report.player().id(), report.player().name(), report.added()));
    }

    private Reply exportJson(Request request) {
        Player player = own(request);
        return new Reply.Download(
                Reply.JSON,
                fileName(request, player, ".json"),
                services.exports().json(player));
    }

    private Reply exportCsv(Request request) {
        Player player = own(request);
        return new Reply.Download(
                "text/csv; charset=utf-8",
                fileName(request, player, ".csv"),
                services.exports().csv(player, request.zoneOf(player)));
    }

    private static Optional<String> fileName(Request request, Player player, String extension) {
        return Optional.of(NOT_IN_FILE_NAMES
                        .matcher("brainyard " + player.name().in(request.language()))
                        .replaceAll("-")
                + extension);
    }
}
