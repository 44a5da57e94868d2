package brainyard.http;

import brainyard.game.Refusal;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.player.Players;
import brainyard.table.Device;
import brainyard.text.Message;
import brainyard.web.http.Cost;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.player.LinkOffer;
import brainyard.web.shell.PlayerPaths;
import gg.jte.generated.precompiled.player.JtelinkGenerated;
import java.util.Map;
import java.util.Optional;

/** Making a private link, and where one leads. Opening it changes nothing, so a chat app's preview cannot use it. */
record LinkPages(PrivateLinks links, Players players) {
    void mount(Routes routes) {
        routes.post(
                "/api/players/:id/link",
                request -> Reply.json(
                        request,
                        Map.of(
                                "link",
                                request.client()
                                        .link(PrivateLinks.path(replace(request)))
                                        .url())));
        routes.post("/players/:id/link", this::replaceAndShow);
        routes.get(PrivateLinks.path(":secret"), request -> offer(request, Optional.empty()));
        routes.post(PrivateLinks.path(":secret"), this::follow, Cost.CREATION);
    }

    private String replace(Request request) {
        return links.replace(players.own(request.device(), request.path("id")));
    }

    private Reply replaceAndShow(Request request) {
        String page = PlayerPaths.settings(request.path("id"));
        ((CookieClient) request.client()).leaveNewLink(page, replace(request));
        return Reply.redirect(page + "#link");
    }

    private Reply follow(Request request) {
        Device device = request.deviceOrNew();
        Player player = links.playerOf(request.path("secret"));
        try {
            if (request.form().has("merge")) {
                players.addToDeviceAndMerge(device, player);
            } else {
                players.addToDevice(
                        device,
                        player,
                        request.form().first("name").map(PlayerName::typed).orElse(player.name()));
            }
            return Reply.redirect(PrivateLinks.path(request.path("secret")));
        } catch (Refusal refusal) {
            return offer(request, Optional.of(refusal.reason())).withStatusOf(refusal);
        }
    }

    private Reply.Whole offer(Request request, Optional<Message> error) {
        Player player = links.playerOf(request.path("secret"));
        Household household = players.household(request.device());
        return Reply.page(
                request,
                JtelinkGenerated::render,
                new LinkOffer(
                        player,
                        household.withId(player.id()).isPresent(),
                        household.twinOf(player),
                        household.named(player.name()).isPresent(),
                        request.form().text("name"),
                        error));
    }
}
