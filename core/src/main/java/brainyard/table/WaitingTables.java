package brainyard.table;

import brainyard.game.Game;
import brainyard.roster.Roster;
import brainyard.store.Store;
import brainyard.store.StoredTable;
import brainyard.store.TableRows;
import brainyard.store.Transaction;
import brainyard.store.UnseenRows.Unseen;
import brainyard.work.Turns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Which tables a device has to come back to: those that are unfinished, and those whose result it has yet to see. */
public final class WaitingTables {
    private static final int MOST_LISTED = 100;

    private final Store store;
    private final Turns turns;
    private final Games games;

    public WaitingTables(Store store, Turns turns, List<Game<?, ?, ?, ?>> games) {
        this.store = store;
        this.turns = turns;
        this.games = new Games(games);
    }

    /** Latest first. A long list takes a while, so a device reads only one at a time. */
    public List<Waiting> of(Device device) {
        if (device.equals(Device.UNKNOWN)) {
            return List.of();
        }
        return turns.oneAtATime(
                "tables of " + device.id(),
                () -> store.read(rows -> listed(rows, device.id()).stream()
                        .distinct()
                        .sorted(Comparator.comparing(TableRows.Listed::lastPlayed)
                                .thenComparing(TableRows.Listed::id)
                                .reversed())
                        .limit(MOST_LISTED)
                        .map(table -> describe(rows.tables(), table))
                        .toList()));
    }

    private static List<TableRows.Listed> listed(Transaction rows, String device) {
        List<TableRows.Listed> tables = new ArrayList<>(rows.tables().unfinishedOfHost(device));
        tables.removeIf(WaitingTables::followsItsHostsPlayer);
        tables.addAll(rows.tables().latestUnfinishedOnDevice(device, MOST_LISTED));
        tables.addAll(rows.tables().latestUnseenOnDevice(device, MOST_LISTED));
        return tables;
    }

    /** Such a table is run from whichever devices have that player, and not from the one that opened it. */
    private static boolean followsItsHostsPlayer(TableRows.Listed table) {
        return table.hostPlays() && !table.playerIds().get(0).isEmpty();
    }

    private Waiting describe(TableRows tables, TableRows.Listed table) {
        StoredTable.Header header = tables.header(table.id()).orElseThrow();
        return new Waiting(
                table.code(),
                header.game(),
                games.label(header.game(), header.setup()),
                table.seating(),
                tables.seats(table.id()),
                table.lastPlayed(),
                table.finished());
    }

    /** The device, and so each of its players, has seen how the table ended. */
    public void noteResultSeen(Code code, Device device) {
        List<Unseen> seen = store.read(rows -> {
            Roster roster = new Roster(rows, device.id());
            return rows.tables().idOf(code.text()).map(rows.unseen()::ofTable).orElse(List.of()).stream()
                    .filter(unseen -> unseen.playerId()
                            .map(roster::has)
                            .orElseGet(() -> unseen.device().equals(Optional.of(device.id()))))
                    .toList();
        });
        if (!seen.isEmpty()) {
            store.change(rows -> seen.forEach(rows.unseen()::delete));
        }
    }
}
