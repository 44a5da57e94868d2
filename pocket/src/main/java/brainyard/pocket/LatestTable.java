package brainyard.pocket;

import brainyard.table.Code;
import brainyard.table.Table;
import brainyard.table.TableMemory;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Remembers one table, since one device plays at one at a time. Nobody else watches it or changes it. */
final class LatestTable implements TableMemory {
    private Optional<Table<?, ?>> latest = Optional.empty();

    @Override
    public <T> T inTurn(Code code, Supplier<T> job) {
        return job.get();
    }

    @Override
    public Optional<Table<?, ?>> find(Code code) {
        return latest.filter(table -> table.code().equals(code));
    }

    @Override
    public void keep(Table<?, ?> table) {
        latest = Optional.of(table);
    }

    @Override
    public void announce(Table<?, ?> table) {
        keep(table);
    }

    @Override
    public void forget(Code code) {
        latest = latest.filter(table -> !table.code().equals(code));
    }

    @Override
    public boolean mayLag() {
        return false;
    }

    @Override
    public void refreshAll(Predicate<Table<?, ?>> outdated, Consumer<Table<?, ?>> refresh) {
        latest.filter(outdated).ifPresent(refresh);
    }
}
