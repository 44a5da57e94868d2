package brainyard.table;

import brainyard.game.Game;
import brainyard.game.Outcome;
import brainyard.game.Refusal;
import brainyard.game.TableEvent;
import brainyard.household.PlayerRef;
import brainyard.json.Json;
import brainyard.roster.Roster;
import brainyard.store.Store;
import brainyard.store.StoredTable;
import brainyard.work.Turns;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** Everything that can be asked of a table. A change is stored before anyone hears of it. */
public final class Tables {
    private final Store store;
    private final TableMemory memory;
    private final Clock clock;
    private final LiveTables live;
    private final TableOpener opener;

    /** @param random deals cards and picks codes, so outside tests it must be unpredictable */
    public Tables(
            Store store, TableMemory memory, Turns turns, List<Game<?, ?, ?, ?>> games, Clock clock, Random random) {
        this.store = store;
        this.memory = memory;
        this.clock = clock;
        this.live = new LiveTables(store, memory, new Games(games), turns);
        this.opener = new TableOpener(live, this::now, random);
    }

    /** As precise as the log, so that replay sees the times that live play saw. */
    public Instant now() {
        return Instant.ofEpochMilli(clock.millis());
    }

    public TableView<?> open(Device device, NewTable request) {
        return viewOf(opener.open(device, request), device);
    }

    /**
     * Seats the same players at a new table, and returns its code. With a device each there is only one rematch, and
     * everyone is told of it.
     *
     * @param options in place of those of the old table
     */
    public Code rematch(Code code, Device device, Optional<Record> options) {
        return live.change(code, table -> opener.rematch(table, device, options));
    }

    /** Gives the job the table, with all its secrets, while nothing can change it. */
    public <T> T read(Code code, Function<Table<?, ?>, T> job) {
        return live.read(code, job);
    }

    public TableView<?> view(Code code, Device device) {
        return live.read(code, table -> viewOf(table, device));
    }

    public boolean exists(Code code) {
        return store.read(rows -> rows.tables().idOf(code.text())).isPresent();
    }

    /** Empty if no table has this code. */
    public Optional<TableView<?>> find(Code code, Device device) {
        try {
            return Optional.of(view(code, device));
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.UNKNOWN) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    public TableView<?> viewOf(Table<?, ?> table, Device device) {
        return Views.of(table, device, now());
    }

    /** The device's view of a finished table, with the state as these seats see it. */
    public TableView<?> viewFrom(Set<Integer> seats, Code code, Device device) {
        return live.read(code, table -> Views.from(seats, table, device, now()));
    }

    public TableView<?> play(Code code, Device device, MoveRequest request) {
        return live.change(code, table -> {
            Optional<Change> move = Change.ofMove(table, device, request, now());
            return move.isPresent() ? commit(move.get()) : Optional.of(viewOf(table, device));
        });
    }

    private Optional<TableView<?>> commit(Change change) {
        return store.write(change::save) ? Optional.of(change.announce(memory)) : Optional.empty();
    }

    /** Seats this player of the device at an open table. */
    public TableView<?> join(Code code, Device device, PlayerRef player, TableEvent.Join join) {
        return live.change(code, table -> {
            if (!TablePermissions.admit(table, device, player)) {
                return Optional.of(viewOf(table, device));
            }
            Instant now = now();
            table.match().handle(join, now).orRefuse();
            StoredTable.Entry entry = new StoredTable.Entry(table.length(), OptionalInt.empty(), Json.write(join), now);
            boolean seated = store.write(rows -> {
                boolean logged = rows.tables().append(table.id(), entry);
                if (logged) {
                    TableOpener.seat(
                            rows, table.id(), table.seats().size(), new Roster(rows, device.id()).findOrAdd(player));
                }
                return logged;
            });
            return seated ? Optional.of(viewOf(live.refresh(table), device)) : Optional.empty();
        });
    }

    /** Closes the table, drops a player, or moves the game on or ends it. */
    public TableView<?> direct(Code code, Device device, TableEvent event) {
        return live.change(code, table -> {
            Instant now = now();
            if (!TablePermissions.allow(table, device, event, now)) {
                return Optional.of(viewOf(table, device));
            }
            TableEvent logged = event instanceof TableEvent.Advance advance && !table.hostedBy(device)
                    ? new TableEvent.Takeover(advance.step())
                    : event;
            return commit(new Change(table, table.step(logged, now), device));
        });
    }

    /** Drops a player who is about to be deleted, if the game still has a use for them. */
    public void withdraw(Code code, String playerId, Device device) {
        live.change(code, table -> {
            Instant now = now();
            Optional<TableEvent> drop = table.seatsOf(playerId)
                    .<TableEvent>mapToObj(TableEvent.Drop::new)
                    .filter(event -> table.match().handle(event, now) instanceof Outcome.Played)
                    .findFirst();
            return drop.isPresent()
                    ? commit(new Change(table, table.step(drop.get(), now), device))
                    : Optional.of(viewOf(table, device));
        });
    }

    /** The device has the table in sight. As long as the host's has, no player takes over. */
    public void noteWatching(Code code, Device device) {
        live.read(code, table -> {
            Instant now = now();
            if (table.needsSignOfLife(device, now)) {
                store.change(rows -> rows.tables().setHostSeen(table.id(), now));
                memory.keep(table.hostSeen(now));
            }
            return table;
        });
    }

    /** Whether the device has a seat at this table, or hosts it. */
    public boolean belongsAt(Code code, Device device) {
        return live.read(
                code, table -> table.hostedBy(device) || !table.seatsOf(device).isEmpty());
    }

    /** Brings the tables in memory up to date after a player's name or devices have changed, or they were deleted. */
    public void playerChanged(String playerId) {
        memory.refreshAll(table -> table.seatsOf(playerId).findAny().isPresent(), live::refresh);
    }
}
