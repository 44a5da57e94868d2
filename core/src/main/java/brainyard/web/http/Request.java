package brainyard.web.http;

import static java.util.Objects.requireNonNull;

import brainyard.household.Player;
import brainyard.json.Json;
import brainyard.player.Decks;
import brainyard.player.Zones;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.text.Language;
import brainyard.text.Message;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;

/**
 * What a route is asked.
 *
 * @param pathParts those that the route's address names, as {@code :code}
 */
public record Request(Client client, Map<String, String> pathParts, Fields query, Fields form, Body body) {
    public String path(String name) {
        return requireNonNull(pathParts.get(name));
    }

    public int pathNumber(String name, Message subject) {
        return Fields.wholeNumber(path(name), subject);
    }

    public Code code() {
        return Code.parse(path("code"));
    }

    public <T> T json(Class<T> type) {
        return Json.read(body.bytes(), type);
    }

    public Device device() {
        return client.device();
    }

    public Device deviceOrNew() {
        return client.deviceOrNew();
    }

    public Language language() {
        return client.language();
    }

    public Optional<ZoneId> zone() {
        return client.zone();
    }

    public ZoneId zoneOf(Player player) {
        return Zones.of(player, zone());
    }

    public Decks.Caller caller() {
        return new Decks.Caller(device(), zone());
    }

    /** For a request that creates something. */
    public Decks.Caller creatingCaller() {
        return new Decks.Caller(deviceOrNew(), zone());
    }
}
