package brainyard.table;

import brainyard.game.Game;
import brainyard.game.Match;
import brainyard.game.Refusal;
import brainyard.game.Seating;
import brainyard.game.TableEvent;
import brainyard.household.PlayerRef;
import brainyard.json.Json;
import brainyard.roster.Quotas;
import brainyard.roster.Roster;
import brainyard.store.StoredTable;
import brainyard.store.Transaction;
import brainyard.text.ErrorText;
import brainyard.work.Lane;
import com.google.gson.JsonObject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Sets up new tables and rematches. */
final class TableOpener {
    private static final int STORED_BYTES_A_SEAT = 200;

    private final LiveTables live;
    private final Supplier<Instant> clock;
    private final Random random;

    TableOpener(LiveTables live, Supplier<Instant> clock, Random random) {
        this.live = live;
        this.clock = clock;
        this.random = random;
    }

    /** A table that is ready to be stored. */
    private record Prepared<M, V>(Game<?, ?, M, V> game, StoredTable.Header header, Match<M, V> start) {
        Code code() {
            return new Code(header.code());
        }

        Table<M, V> opened(StoredTable stored) {
            return Table.opened(game, stored, stored.changes().seats(), start);
        }
    }

    Table<?, ?> open(Device device, NewTable request) {
        Game<?, ?, ?, ?> game = live.games().named(request.game());
        SeatingPlan seatingPlan = request.seatingPlan(device, game.mostSharedSeats());
        Prepared<?, ?> prepared = prepare(game, seatingPlan, request.players().size(), request.options());
        Optional<Table<?, ?>> opened = live.memory().inTurn(prepared.code(), () -> {
            Optional<StoredTable> stored = live.store()
                    .write(rows -> codeTaken(rows, prepared)
                            ? Optional.empty()
                            : Optional.of(add(
                                    rows,
                                    prepared.header(),
                                    findOrAddEach(new Roster(rows, device.id()), request.players()))));
            stored.ifPresent(table -> charge(device, table));
            return stored.map(table -> live.announced(prepared.opened(table)));
        });
        return opened.orElseGet(() -> open(device, request));
    }

    private static boolean codeTaken(Transaction rows, Prepared<?, ?> prepared) {
        return rows.tables().idOf(prepared.header().code()).isPresent();
    }

    private static List<String> findOrAddEach(Roster roster, List<PlayerRef> players) {
        List<String> ids = new ArrayList<>();
        for (PlayerRef player : players) {
            String id = roster.findOrAdd(player);
            if (ids.contains(id)) {
                throw Refusal.malformed(ErrorText.sameName(roster.own(id).name()));
            }
            ids.add(id);
        }
        return ids;
    }

    /**
     * Empty, with nothing written, if the new code or the next place in the old table's log is taken.
     *
     * @param options in place of those of the old table
     */
    Optional<Code> rematch(Table<?, ?> table, Device device, Optional<Record> options) {
        TablePermissions.allowRematch(table, device);
        if (table.rematch().isPresent()) {
            return table.rematch();
        }
        List<Integer> staying = IntStream.range(0, table.seats().size())
                .filter(seat -> table.seats().get(seat).hasPlayer()
                        && !table.seats().get(seat).dropped())
                .boxed()
                .toList();
        JsonObject chosen = Json.tree(options.orElseGet(() -> table.match().rematchOptions(staying)));
        Prepared<?, ?> prepared =
                prepare(table.identity().game(), rematchSeating(table, device, staying), staying.size(), chosen);
        Optional<Table.Step<?, ?>> onward = table.seatingPlan().separate()
                ? Optional.of(
                        table.step(new TableEvent.Rematch(prepared.header().code()), clock.get()))
                : Optional.empty();
        Optional<StoredTable> stored = live.store()
                .write(rows -> codeTaken(rows, prepared)
                                || (onward.isPresent()
                                        && !rows.tables()
                                                .append(table.id(), onward.get().entry()))
                        ? Optional.empty()
                        : Optional.of(add(
                                rows,
                                prepared.header(),
                                staying.stream().map(table::playerAt).toList())));
        if (stored.isEmpty()) {
            return Optional.empty();
        }
        charge(device, stored.get());
        onward.ifPresent(step -> live.announced(step.next()));
        return Optional.of(prepared.code());
    }

    /** If the host was a player who has gone, whoever asks for the rematch runs it. */
    private static SeatingPlan rematchSeating(Table<?, ?> table, Device device, List<Integer> staying) {
        SeatingPlan old = table.seatingPlan();
        if (!old.separate()) {
            return new SeatingPlan(old.seating(), staying.size(), device.id(), false);
        }
        if (!old.hostPlays() || staying.contains(0)) {
            return old;
        }
        boolean seatedFirst = !staying.isEmpty() && table.seatsOf(device).contains(staying.get(0));
        return new SeatingPlan(old.seating(), old.capacity(), device.id(), seatedFirst);
    }

    private <O, S, M, V> Prepared<M, V> prepare(
            Game<O, S, M, V> game, SeatingPlan seatingPlan, int seats, JsonObject written) {
        O options = Json.read(written, game.optionsType(), "options");
        return live.turns().in(Lane.of(game.effortToSetUp(options)), () -> {
            S setup = game.setUp(options, seatingPlan.seating(), seatingPlan.capacity(), random);
            StoredTable.Header header = new StoredTable.Header(
                    Code.random(random).text(),
                    game.id(),
                    game.rulesVersion(),
                    Json.write(setup),
                    seatingPlan.seating(),
                    seatingPlan.capacity(),
                    seatingPlan.host(),
                    seatingPlan.hostPlays(),
                    clock.get());
            return new Prepared<>(game, header, game.start(game.rulesVersion(), setup, seatingPlan.seating(), seats));
        });
    }

    private static StoredTable add(Transaction rows, StoredTable.Header header, List<String> playerIds) {
        if (header.seating() == Seating.SEPARATE) {
            Quotas.requireRoomToHost(rows, header.host());
        }
        long id = rows.tables().add(header);
        for (int seat = 0; seat < playerIds.size(); seat++) {
            seat(rows, id, seat, playerIds.get(seat));
        }
        return new StoredTable(id, header, new StoredTable.Changes(rows.tables().seats(id), List.of(), Instant.EPOCH));
    }

    /** The devices that the player has now are noted, since none of them may take another seat there. */
    static void seat(Transaction rows, long tableId, int seat, String playerId) {
        Quotas.requireRoomForSeat(rows, playerId);
        rows.tables().addSeat(tableId, seat, playerId, rows.members().devicesOf(playerId));
    }

    private static void charge(Device device, StoredTable stored) {
        device.allowance()
                .spend(stored.header().setup().length()
                        + (long) STORED_BYTES_A_SEAT * stored.changes().seats().size());
    }
}
