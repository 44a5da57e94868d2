package brainyard.store;

import static java.util.Objects.requireNonNull;

import brainyard.json.Json;
import brainyard.progress.PlayedGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The ids by which files know a player. They follow the player from server to server, whatever their name. */
final class Identities {
    /** A file's game names a rival by the beginning of their first id. */
    private static final int TAG_LENGTH = 8;

    private static final int MOST_ALIASES = 50;

    private Identities() {}

    /** The first is the one that they were first known by. */
    static List<String> of(Handle handle, String playerId) {
        Stream<String> first = handle
                .select("SELECT coalesce(origin, id) FROM player WHERE id = ?", playerId)
                .mapTo(String.class)
                .list()
                .stream();
        List<String> aliases = handle.select(
                        "SELECT alias FROM player_alias WHERE player_id = ? ORDER BY alias", playerId)
                .mapTo(String.class)
                .list();
        return Stream.of(first, Stream.of(playerId), aliases.stream())
                .flatMap(ids -> ids)
                .distinct()
                .toList();
    }

    static void add(Handle handle, String playerId, List<String> ids) {
        List<String> known = of(handle, playerId);
        ids.stream()
                .distinct()
                .filter(id -> !known.contains(id))
                .limit(Math.max(0, MOST_ALIASES - known.size()))
                .forEach(alias -> handle.execute("INSERT INTO player_alias VALUES (?, ?)", playerId, alias));
    }

    private static String tag(String id) {
        return id.substring(0, id.offsetByCodePoints(0, Math.min(TAG_LENGTH, id.codePointCount(0, id.length()))));
    }

    /** Those who share a device with the player, by every tag that an imported game may know them by. */
    static Map<String, Outline.Housemate> housemates(Handle handle, String playerId) {
        Map<String, Outline.Housemate> byTag = new HashMap<>();
        handle.select("""
                SELECT id, coalesce(origin, id) AS origin, name, coalesce(alias, id) AS alias
                FROM player LEFT JOIN player_alias ON player_id = id
                WHERE id != :player AND id IN (
                    SELECT mate.player_id FROM device_player own JOIN device_player mate USING (device) WHERE own.player_id = :player)
                ORDER BY id
                """).bind("player", playerId).mapToMap(String.class).forEach(row -> {
            Outline.Housemate mate =
                    new Outline.Housemate(requireNonNull(row.get("name")), tag(requireNonNull(row.get("origin"))));
            Stream.of("id", "origin", "alias").forEach(id -> byTag.putIfAbsent(tag(requireNonNull(row.get(id))), mate));
        });
        return byTag;
    }

    /** Takes the player out of their housemates' imported games, as deleting them takes them out of games played here. */
    static void forget(Handle handle, String playerId) {
        record ImportedGame(String playerId, String code) {}
        for (String tag : of(handle, playerId).stream().map(Identities::tag).toList()) {
            List<ImportedGame> naming = handle.select("""
                    SELECT player_id, code FROM result WHERE rivals != '[]' AND rivals LIKE :tag AND player_id IN (
                        SELECT mate.player_id FROM device_player own JOIN device_player mate USING (device) WHERE own.player_id = :player)
                    """)
                    .bind("tag", "%" + tag + "%")
                    .bind("player", playerId)
                    .map((row, context) -> new ImportedGame(row.getString("player_id"), row.getString("code")))
                    .list();
            naming.forEach(game -> forget(handle, game.playerId(), game.code(), tag));
        }
    }

    private static void forget(Handle handle, String holder, String code, String tag) {
        String stored = handle.select("SELECT rivals FROM result WHERE player_id = ? AND code = ?", holder, code)
                .mapTo(String.class)
                .one();
        List<PlayedGame.Rival> rivals = Stream.of(Json.readStored(stored, PlayedGame.Rival[].class))
                .filter(rival -> !rival.tag().equals(Optional.of(tag)))
                .toList();
        handle.execute(
                "UPDATE result SET rivals = ? WHERE player_id = ? AND code = ?", Json.write(rivals), holder, code);
    }
}
