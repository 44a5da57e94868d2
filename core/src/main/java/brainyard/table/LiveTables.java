package brainyard.table;

import brainyard.game.Refusal;
import brainyard.store.Store;
import brainyard.store.StoredTable;
import brainyard.store.TableRows;
import brainyard.text.ErrorText;
import brainyard.work.Lane;
import brainyard.work.Turns;
import java.util.Optional;
import java.util.function.Function;

/** Gives each job its table as it is now: from memory if it is there, and otherwise by replaying its log. */
record LiveTables(Store store, TableMemory memory, Games games, Turns turns) {
    /** Works on a table as it stands, and gives nothing if another writer has got there first. */
    interface Attempt<T> {
        Optional<T> on(Table<?, ?> table);
    }

    <T> T read(Code code, Function<Table<?, ?>, T> job) {
        return memory.inTurn(
                code,
                () -> job.apply(memory.find(code)
                        .map(known -> memory.mayLag() ? refresh(known) : known)
                        .orElseGet(() -> load(code))));
    }

    /** If another writer gets there first, or one of its players is deleted meanwhile, it is tried again on the table as it is then. */
    <T> T change(Code code, Attempt<T> attempt) {
        return read(code, first -> {
            Table<?, ?> table = first;
            while (true) {
                try {
                    Optional<T> done = attempt.on(table);
                    if (done.isPresent()) {
                        return done.get();
                    }
                    table = refresh(table);
                } catch (Refusal refusal) {
                    Table<?, ?> newer = refusal.kind() == Refusal.Kind.OVERTAKEN ? refresh(table) : table;
                    if (newer.holders().equals(table.holders())) {
                        throw refusal;
                    }
                    table = newer;
                } catch (RuntimeException | Error failure) {
                    // Only the store knows whether the write was kept.
                    memory.forget(code);
                    throw failure;
                }
            }
        });
    }

    /** Reads only what has been stored since the table was as given. */
    Table<?, ?> refresh(Table<?, ?> known) {
        try {
            StoredTable.Changes changes = store.read(rows -> rows.tables().changes(known.id(), known.length()))
                    .orElseThrow(LiveTables::noSuchTable);
            if (changes.log().isEmpty() && changes.seats().equals(known.holders())) {
                Table<?, ?> same = known.hostSeen(changes.hostSeenAt());
                memory.keep(same);
                return same;
            }
            return announced(Replay.onto(known, changes));
        } catch (RuntimeException | Error failure) {
            memory.forget(known.code());
            throw failure;
        }
    }

    private Table<?, ?> load(Code code) {
        Replay<?, ?, ?> replay = turns.in(Lane.BRIEF, () -> {
            StoredTable stored = store.read(rows -> find(rows.tables(), code)).orElseThrow(LiveTables::noSuchTable);
            return Replay.of(games.named(stored.header().game()), stored);
        });
        return announced(turns.in(Lane.of(replay.effort()), replay::run));
    }

    private static Optional<StoredTable> find(TableRows tables, Code code) {
        return tables.idOf(code.text())
                .map(id -> new StoredTable(
                        id,
                        tables.header(id).orElseThrow(),
                        tables.changes(id, 0).orElseThrow()));
    }

    private static Refusal noSuchTable() {
        return new Refusal(Refusal.Kind.UNKNOWN, ErrorText.noSuchTable());
    }

    Table<?, ?> announced(Table<?, ?> table) {
        memory.announce(table);
        return table;
    }
}
