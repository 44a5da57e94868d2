package brainyard.web.player;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.player.Players;
import brainyard.web.http.Addresses;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import brainyard.web.shell.Avatar;
import brainyard.web.shell.PlayerPaths;
import brainyard.web.shell.SharedLink;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.Optional;
import java.util.function.Supplier;

/** The forms that add, pick, rename and delete a device's players. */
public final class PlayerPages {
    /** The page that adds a player, by name or from a file. */
    public record Adding(String typed, Optional<String> error) {}

    /** A player's settings. The link is there only just after it was made. */
    public record Managing(
            Player player, int devices, String typed, Optional<String> error, Optional<SharedLink> link) {}

    private final Players players;
    private final Addresses addresses;

    public PlayerPages(Services services) {
        this.players = services.players();
        this.addresses = services.addresses();
    }

    public void mount(Routes routes) {
        routes.get("/players/new")
                .handler(request -> Reply.pageNow(request, 200, "player/add.jte", new Adding("", Optional.empty())));
        routes.post("/players/new", Cost.CREATION).handler(this::add);
        routes.post("/players/:id/pick").handler(this::pick);
        routes.get("/players/:id/settings").handler(request -> manage(request, 200, Optional.empty()));
        routes.post("/players/:id/settings").handler(this::rename);
        routes.post("/players/:id/face").handler(this::setFace);
        routes.post("/players/:id/link").handler(this::replaceLink);
        routes.post("/players/:id/remove-here")
                .handler(request -> act(
                        request,
                        () -> players.removeFromDevice(DeviceCookie.read(request), id(request))
                                .map("/")));
        routes.post("/players/:id/remove-elsewhere")
                .handler(request -> act(
                        request,
                        () -> players.removeFromOtherDevices(DeviceCookie.read(request), id(request))
                                .map(settingsPath(request) + "#devices")));
        routes.post("/players/:id/delete")
                .handler(request -> Reply.redirect(
                        request,
                        players.delete(DeviceCookie.read(request), id(request)).map("/")));
    }

    private static String id(RoutingContext request) {
        return Requests.path(request, "id");
    }

    private void add(RoutingContext request) {
        String name = Requests.field(request, "name").orElse("");
        Reply.afterForm(
                request,
                () -> players.add(DeviceCookie.readOrIssue(request), name).map("/"),
                (status, error) ->
                        Reply.pageNow(request, status, "player/add.jte", new Adding(name, Optional.of(error))));
    }

    private void pick(RoutingContext request) {
        boolean picked = Requests.field(request, "picked").equals(Optional.of("true"));
        Reply.redirect(
                request,
                players.setPicked(DeviceCookie.read(request), id(request), picked)
                        .map("/#player-" + id(request)));
    }

    private void act(RoutingContext request, Supplier<Future<String>> action) {
        Reply.afterForm(request, action, (status, error) -> manage(request, status, Optional.of(error)));
    }

    private void rename(RoutingContext request) {
        String name = Requests.field(request, "name").orElse("");
        act(
                request,
                () -> players.rename(DeviceCookie.read(request), id(request), name)
                        .map(PlayerPaths::of));
    }

    private void setFace(RoutingContext request) {
        int face = Requests.number(Requests.field(request, "face"), "The face").orElse(0);
        Refusal.requireRange("The face", face, 0, Avatar.COUNT - 1);
        Reply.redirect(
                request,
                players.setFace(DeviceCookie.read(request), id(request), face).map(settingsPath(request)));
    }

    private void replaceLink(RoutingContext request) {
        Reply.redirect(
                request,
                players.replaceLink(DeviceCookie.read(request), id(request)).map(secret -> {
                    String page = settingsPath(request);
                    NewLinkCookie.leave(
                            request, page, secret, link(request, secret).url().startsWith("https:"));
                    return page + "#link";
                }));
    }

    private static String settingsPath(RoutingContext request) {
        return "/players/" + id(request) + "/settings";
    }

    private SharedLink link(RoutingContext request, String secret) {
        return addresses.to(LinkPages.path(secret), request);
    }

    private void manage(RoutingContext request, int status, Optional<String> error) {
        Reply.page(
                request,
                status,
                "player/settings.jte",
                players.own(DeviceCookie.read(request), id(request))
                        .compose(player -> players.countDevices(player)
                                .map(devices -> new Managing(
                                        player,
                                        devices,
                                        Requests.field(request, "name").orElse(player.name()),
                                        error,
                                        NewLinkCookie.take(request, settingsPath(request))
                                                .map(secret -> link(request, secret))))));
    }
}
