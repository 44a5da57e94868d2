package brainyard.web.http;

import static java.util.Objects.requireNonNull;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.json.Json;
import brainyard.player.Decks;
import brainyard.player.Zones;
import brainyard.table.Code;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.RoutingContext;
import java.time.ZoneId;
import java.util.Optional;

/** What routes read from a request. */
public final class Requests {
    private Requests() {}

    public static Code code(RoutingContext request) {
        return Code.parse(path(request, "code"));
    }

    public static String path(RoutingContext request, String parameter) {
        return requireNonNull(request.pathParam(parameter));
    }

    public static int pathNumber(RoutingContext request, String parameter, String subject) {
        return number(Optional.of(path(request, parameter)), subject).orElseThrow();
    }

    public static byte[] bytes(RoutingContext request) {
        Buffer body = request.body().buffer();
        return body == null ? new byte[0] : body.getBytes();
    }

    public static <T> T json(RoutingContext request, Class<T> type) {
        return Json.read(bytes(request), type);
    }

    public static Optional<String> query(RoutingContext request, String name) {
        return Optional.ofNullable(request.queryParams().get(name));
    }

    public static Optional<String> field(RoutingContext request, String name) {
        return Optional.ofNullable(request.request().getFormAttribute(name));
    }

    public static Optional<Integer> number(Optional<String> text, String subject) {
        try {
            return text.map(Integer::valueOf);
        } catch (NumberFormatException notANumber) {
            throw Refusal.malformed(subject + " must be a whole number.");
        }
    }

    /** The time zone that the page's script has found the browser to be in. */
    public static Optional<ZoneId> zone(RoutingContext request) {
        return Optional.ofNullable(request.request().getCookie("brainyard_zone"))
                .flatMap(cookie -> Zones.named(cookie.getValue()));
    }

    public static ZoneId zone(RoutingContext request, Player player) {
        return Zones.of(player, zone(request));
    }

    /** For a request that creates something, and so gives the device a secret if it has none. */
    public static Decks.Caller creatingCaller(RoutingContext request) {
        return new Decks.Caller(DeviceCookie.readOrIssue(request), zone(request));
    }

    public static Decks.Caller caller(RoutingContext request) {
        return new Decks.Caller(DeviceCookie.read(request), zone(request));
    }
}
