package brainyard.web.player;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.player.Players;
import brainyard.table.Device;
import brainyard.text.FieldText;
import brainyard.text.Message;
import brainyard.text.Wording;
import brainyard.web.http.Cost;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.shell.Avatar;
import brainyard.web.shell.PlayerPaths;
import brainyard.web.shell.SharedLink;
import gg.jte.generated.precompiled.player.JteaddGenerated;
import gg.jte.generated.precompiled.player.JtesettingsGenerated;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The forms that add, pick, rename and delete a device's players. */
public final class PlayerPages {
    /** The page that adds a player, by name or from a file. */
    public record Adding(String typed, Optional<Message> error) {}

    /** A player's settings. The link is there only just after it was made. */
    public record Managing(
            Player player, int devices, Wording typed, Optional<Message> error, Optional<SharedLink> link) {}

    private final Players players;

    public PlayerPages(Players players) {
        this.players = players;
    }

    public void mount(Routes routes) {
        routes.get(
                "/players/new",
                request -> Reply.page(request, JteaddGenerated::render, new Adding("", Optional.empty())));
        routes.post("/players/new", this::add, Cost.CREATION);
        routes.post("/players/:id/pick", this::pick);
        routes.get("/players/:id/settings", request -> settings(request, Optional.empty()));
        routes.post(
                "/players/:id/settings",
                request -> act(
                        request,
                        PlayerPaths.of(id(request)),
                        (device, id) ->
                                players.rename(device, id, request.form().text("name"))));
        routes.post("/players/:id/face", this::setFace);
        routes.post("/players/:id/remove-here", request -> act(request, "/", players::removeFromDevice));
        routes.post(
                "/players/:id/remove-elsewhere",
                request ->
                        act(request, PlayerPaths.settings(id(request)) + "#devices", players::removeFromOtherDevices));
        routes.post("/players/:id/delete", this::delete);
    }

    private static String id(Request request) {
        return request.path("id");
    }

    private Reply add(Request request) {
        String name = request.form().text("name");
        try {
            players.add(request.deviceOrNew(), name);
            return Reply.redirect("/");
        } catch (Refusal refusal) {
            return Reply.page(request, JteaddGenerated::render, new Adding(name, Optional.of(refusal.reason())))
                    .withStatusOf(refusal);
        }
    }

    private Reply pick(Request request) {
        players.setPicked(
                request.device(), id(request), request.form().text("picked").equals("true"));
        return Reply.redirect("/#player-" + id(request));
    }

    private Reply setFace(Request request) {
        int face = request.form().number("face", FieldText.face()).orElse(0);
        Refusal.requireRange(FieldText.face(), face, 0, Avatar.COUNT - 1);
        players.setFace(request.device(), id(request), face);
        return Reply.redirect(PlayerPaths.settings(id(request)));
    }

    private Reply delete(Request request) {
        players.delete(request.device(), id(request));
        return Reply.redirect("/");
    }

    /** Goes on to the next page, or shows the settings again with the refusal. */
    private Reply act(Request request, String next, BiConsumer<Device, String> action) {
        try {
            action.accept(request.device(), id(request));
            return Reply.redirect(next);
        } catch (Refusal refusal) {
            return settings(request, Optional.of(refusal.reason())).withStatusOf(refusal);
        }
    }

    private Reply.Whole settings(Request request, Optional<Message> error) {
        Player player = players.own(request.device(), id(request));
        Wording typed =
                request.form().first("name").<Wording>map(Message::verbatim).orElse(player.name());
        Optional<SharedLink> link = request.client().takeNewLink(PlayerPaths.settings(player.id()));
        return Reply.page(
                request,
                JtesettingsGenerated::render,
                new Managing(player, players.countDevices(player), typed, error, link));
    }
}
