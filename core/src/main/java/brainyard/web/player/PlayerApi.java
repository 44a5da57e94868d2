package brainyard.web.player;

import brainyard.game.InJson;
import brainyard.household.Player;
import brainyard.player.Exports;
import brainyard.player.Histories;
import brainyard.player.Imports;
import brainyard.player.Players;
import brainyard.store.ImportStore;
import brainyard.table.Device;
import brainyard.web.game.Catalogue;
import brainyard.web.http.Addresses;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Download;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.http.Upload;
import brainyard.web.services.Services;
import brainyard.work.Pieces;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The JSON routes for players, and their files. */
public final class PlayerApi {
    @InJson
    record Named(String id, String name) {
        static Named of(Player player) {
            return new Named(player.id(), player.name());
        }
    }

    @InJson
    record Naming(String name) {}

    @InJson
    record Imported(String id, String name, ImportStore.Additions added) {}

    private final Players players;
    private final Histories histories;
    private final Imports imports;
    private final Exports exports;
    private final Catalogue catalogue;
    private final Addresses addresses;

    public PlayerApi(Services services) {
        this.players = services.players();
        this.histories = services.histories();
        this.imports = services.imports();
        this.exports = services.exports();
        this.catalogue = services.catalogue();
        this.addresses = services.addresses();
    }

    public void mount(Routes routes) {
        routes.get("/api/players").handler(this::list);
        routes.post("/api/players", Cost.CREATION).handler(this::add);
        routes.post("/api/players/import", Cost.IMPORT, Cost.CREATION).handler(this::importFile);
        routes.patch("/api/players/:id").handler(this::rename);
        routes.delete("/api/players/:id").handler(request -> change(request, players::delete));
        routes.delete("/api/players/:id/devices/this").handler(request -> change(request, players::removeFromDevice));
        routes.delete("/api/players/:id/devices/others")
                .handler(request -> change(request, players::removeFromOtherDevices));
        routes.post("/api/players/:id/link").handler(this::replaceLink);
        routes.get("/api/players/:id/progress")
                .handler(request -> Reply.json(
                        request, 200, own(request).compose(player -> histories.read(player.id(), catalogue::totals))));
        routes.get("/api/players/:id/export.json", Cost.DOWNLOAD)
                .handler(request -> download(request, "json", "application/json", exports::json));
        routes.get("/api/players/:id/export.csv", Cost.DOWNLOAD)
                .handler(request -> download(
                        request,
                        "csv",
                        "text/csv; charset=utf-8",
                        player -> exports.csv(player, Requests.zone(request, player))));
    }

    private Future<Player> own(RoutingContext request) {
        return players.own(DeviceCookie.read(request), Requests.path(request, "id"));
    }

    private void list(RoutingContext request) {
        Reply.json(
                request,
                200,
                players.household(DeviceCookie.read(request))
                        .map(household ->
                                household.all().stream().map(Named::of).toList()));
    }

    private void add(RoutingContext request) {
        String name = Requests.json(request, Naming.class).name();
        Reply.json(
                request,
                201,
                players.add(DeviceCookie.readOrIssue(request), name).map(Named::of));
    }

    private void rename(RoutingContext request) {
        String name = Requests.json(request, Naming.class).name();
        Reply.json(
                request,
                200,
                players.rename(DeviceCookie.read(request), Requests.path(request, "id"), name)
                        .map(Named::of));
    }

    private static void change(RoutingContext request, BiFunction<Device, String, Future<?>> change) {
        Reply.json(
                request,
                200,
                change.apply(DeviceCookie.read(request), Requests.path(request, "id"))
                        .map(Map.of()));
    }

    private void replaceLink(RoutingContext request) {
        Reply.json(
                request,
                200,
                players.replaceLink(DeviceCookie.read(request), Requests.path(request, "id"))
                        .map(secret -> Map.of(
                                "link",
                                addresses.to(LinkPages.path(secret), request).url())));
    }

    private void importFile(RoutingContext request) {
        Device device = DeviceCookie.readOrIssue(request);
        Reply.json(
                request,
                200,
                Upload.receive(request, file -> imports.importByName(device, file))
                        .map(report -> new Imported(
                                report.player().id(), report.player().name(), report.added())));
    }

    private void download(RoutingContext request, String extension, String type, Function<Player, Pieces> export) {
        own(request)
                .onComplete(
                        player -> {
                            String name = ("brainyard " + player.name()).replaceAll("[^\\p{L}\\p{N}]+", "-") + "."
                                    + extension;
                            Download.file(request, name, type, export.apply(player));
                        },
                        request::fail);
    }
}
