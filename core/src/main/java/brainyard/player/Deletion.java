package brainyard.player;

import static java.util.stream.Collectors.toSet;

import brainyard.game.Seating;
import brainyard.json.Json;
import brainyard.roster.Identities;
import brainyard.store.ResultRows;
import brainyard.store.StoredPlayer;
import brainyard.store.StoredResult;
import brainyard.store.TableRows;
import brainyard.store.Transaction;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What deleting a player means, within one transaction. */
record Deletion(Transaction rows, String id) {
    /** The codes of the unfinished tables at which someone else may be waiting for them. */
    Set<String> tablesAwaitingThem() {
        return rows.tables().unfinishedOfPlayer(id).stream()
                .filter(table -> table.seating() == Seating.SEPARATE || hasOthers(table))
                .map(TableRows.Listed::code)
                .collect(toSet());
    }

    private boolean hasOthers(TableRows.Listed table) {
        return table.playerIds().stream().anyMatch(other -> !other.isEmpty() && !other.equals(id));
    }

    /**
     * Deletes the player, their name in others' imported games, and the tables that are left with nobody to come back to
     * them. At any other table their seat stays, without a name.
     *
     * @return false, with nothing deleted, if yet another table is waiting for them
     */
    boolean runIfWithdrawnFrom(Set<String> codes) {
        if (!codes.containsAll(tablesAwaitingThem())) {
            return false;
        }
        List<Long> deserted = rows.tables().ofPlayer(id).stream()
                .filter(table -> (table.seating() == Seating.SHARED || table.finished()) && !hasOthers(table))
                .map(TableRows.Listed::id)
                .toList();
        Groups.of(deserted, ResultRows.MOST_KEYS).forEach(rows.tables()::delete);
        rows.players().find(id).ifPresent(this::leaveImportedGames);
        deleteWhatIsTheirs();
        return true;
    }

    private void leaveImportedGames(StoredPlayer player) {
        List<String> tags = Identities.of(rows, player).stream()
                .map(Identities::tag)
                .distinct()
                .toList();
        for (String device : rows.members().devicesOf(id)) {
            for (String tag : tags) {
                rows.results().withRivalsHolding(device, tag).forEach(game -> leave(game, tag));
            }
        }
    }

    /** One at a time, since a game can take megabytes. */
    private void leave(ResultRows.Key game, String tag) {
        rows.results()
                .put(rows.results().find(game.playerId(), List.of(game.code())).values().stream()
                        .map(stored -> withoutRival(stored, tag))
                        .toList());
    }

    private static StoredResult withoutRival(StoredResult game, String tag) {
        return game.withRivals(Json.write(Rivals.ofImported(game)
                .filter(rival -> !rival.tag().equals(Optional.of(tag)))
                .toList()));
    }

    void deleteWhatIsTheirs() {
        rows.tables().reseat(id, Optional.empty());
        rows.unseen().ofPlayer(id).forEach(rows.unseen()::delete);
        rows.results().deleteAll(id);
        rows.decks().ofPlayer(id).forEach(deck -> rows.decks().delete(deck.id()));
        rows.members().devicesOf(id).forEach(device -> rows.members().delete(device, id));
        rows.players().delete(id);
    }
}
