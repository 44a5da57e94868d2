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
        rows.tables().ofPlayer(id).stream()
                .filter(table -> (table.seating() == Seating.SHARED || table.finished()) && !hasOthers(table))
                .forEach(table -> rows.tables().delete(table.id()));
        rows.players().find(id).ifPresent(this::leaveImportedGames);
        deleteWhatIsTheirs();
        return true;
    }

    private void leaveImportedGames(StoredPlayer player) {
        List<String> tags = Identities.of(rows, player).stream()
                .map(Identities::tag)
                .distinct()
                .toList();
        for (StoredPlayer mate : Identities.housemates(rows, id)) {
            for (String tag : tags) {
                Groups.of(rows.results().withRivalsHolding(mate.id(), tag), ResultRows.MOST_KEYS)
                        .forEach(codes -> rows.results()
                                .put(rows.results().find(mate.id(), codes).values().stream()
                                        .map(game -> withoutRival(game, tag))
                                        .toList()));
            }
        }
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
