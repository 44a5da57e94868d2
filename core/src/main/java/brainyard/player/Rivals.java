package brainyard.player;

import static java.util.stream.Collectors.groupingBy;

import brainyard.json.Json;
import brainyard.progress.PlayedGame.Rival;
import brainyard.roster.Identities;
import brainyard.store.ResultRows;
import brainyard.store.StoredPlayer;
import brainyard.store.StoredResult;
import brainyard.store.Transaction;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds who else was in one player's games, by the names that they have now. It serves one reading of a history. */
final class Rivals {
    private final String playerId;

    /** By every tag that an imported game may know them by. Read only if there is such a game. */
    private @Nullable Map<String, StoredPlayer> housemates;

    Rivals(String playerId) {
        this.playerId = playerId;
    }

    /** As the file named them. */
    static Stream<Rival> ofImported(StoredResult game) {
        return game.rivals().stream().flatMap(json -> Stream.of(Json.readStored(json, Rival[].class)));
    }

    /** By the code of each game. */
    Map<String, List<Rival>> of(Transaction rows, Collection<StoredResult> games) {
        List<Long> tables = games.stream()
                .filter(game -> !game.imported())
                .map(game -> game.tableId().getAsLong())
                .toList();
        Map<Long, List<ResultRows.Score>> scores =
                rows.results().otherScores(playerId, tables).stream().collect(groupingBy(ResultRows.Score::tableId));
        Map<String, List<Rival>> byCode = new HashMap<>();
        for (StoredResult game : games) {
            Stream<Rival> rivals = game.imported()
                    ? ofImported(game).map(rival -> asNow(rows, rival))
                    : scores.getOrDefault(game.tableId().getAsLong(), List.of()).stream()
                            .map(other -> rival(other.player(), other.score()));
            byCode.put(game.code(), rivals.toList());
        }
        return byCode;
    }

    private static Rival rival(StoredPlayer player, Optional<Integer> score) {
        return new Rival(player.name(), Optional.of(Identities.tag(player.origin())), score);
    }

    /** A file names a rival as they were called then. One who is on the same device goes by their present name. */
    private Rival asNow(Transaction rows, Rival named) {
        return named.tag()
                .map(tag -> housemates(rows).get(tag))
                .map(mate -> rival(mate, named.score()))
                .orElse(named);
    }

    private Map<String, StoredPlayer> housemates(Transaction rows) {
        if (housemates == null) {
            Map<String, StoredPlayer> byTag = new HashMap<>();
            Identities.housemates(rows, playerId)
                    .forEach(mate ->
                            Identities.of(rows, mate).forEach(id -> byTag.putIfAbsent(Identities.tag(id), mate)));
            housemates = byTag;
        }
        return housemates;
    }
}
