package brainyard.web.player;

import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.player.Players;
import brainyard.table.Device;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.Optional;

/** Where a player's private link leads. Opening it changes nothing, so a chat app's preview cannot use it. */
public final class LinkPages {
    /** The offer to add a player to this device. A twin there can be merged with them. */
    public record Offer(
            Player player,
            boolean alreadyHere,
            Optional<Player> twin,
            boolean nameTaken,
            String typed,
            Optional<String> error) {}

    private final Players players;

    public LinkPages(Services services) {
        this.players = services.players();
    }

    public static String path(String secret) {
        return "/link/" + secret;
    }

    public void mount(Routes routes) {
        routes.get(path(":secret")).handler(request -> offer(request, 200, Optional.empty()));
        routes.post(path(":secret"), Cost.CREATION)
                .handler(request -> Reply.afterForm(
                        request,
                        () -> follow(request).map(path(secret(request))),
                        (status, error) -> offer(request, status, Optional.of(error))));
    }

    private Future<?> follow(RoutingContext request) {
        Device device = DeviceCookie.readOrIssue(request);
        return Requests.field(request, "merge").isPresent()
                ? players.followLinkAndMerge(device, secret(request))
                : players.followLink(device, secret(request), Requests.field(request, "name"));
    }

    private static String secret(RoutingContext request) {
        return Requests.path(request, "secret");
    }

    private void offer(RoutingContext request, int status, Optional<String> error) {
        Future<Offer> offer = players.linkedBy(secret(request))
                .compose(player -> players.household(DeviceCookie.read(request))
                        .map(household -> new Offer(
                                player,
                                household.withId(player.id()).isPresent(),
                                household.twinOf(player),
                                household.named(new PlayerName(player.name())).isPresent(),
                                Requests.field(request, "name").orElse(""),
                                error)));
        Reply.page(request, status, "player/link.jte", offer);
    }
}
