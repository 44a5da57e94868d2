package brainyard.pocket.memory;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Immutable rows by key. Each change is noted in the journal. */
final class Rows<K, V> {
    private final Map<K, V> byKey = new LinkedHashMap<>();
    private final Journal journal;

    Rows(Journal journal) {
        this.journal = journal;
    }

    Optional<V> find(K key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /** In no promised order. The rows may be changed while the stream is read. */
    Stream<V> where(Predicate<V> wanted) {
        return byKey.values().stream().filter(wanted).toList().stream();
    }

    void put(K key, V row) {
        V former = byKey.put(key, row);
        journal.note(former == null ? () -> byKey.remove(key) : () -> byKey.put(key, former));
    }

    /** Does nothing if there is no such row. */
    void update(K key, UnaryOperator<V> change) {
        find(key).ifPresent(row -> put(key, change.apply(row)));
    }

    void delete(K key) {
        V former = byKey.remove(key);
        if (former != null) {
            journal.note(() -> byKey.put(key, former));
        }
    }

    /** For a row that another is to refer to. Refuses if it has been deleted. */
    V require(K key) {
        return find(key).orElseThrow(() -> new Refusal(Refusal.Kind.OVERTAKEN, ErrorText.justDeleted()));
    }

    /** For a row that holds a list, which must not be changed in place. */
    static <T> List<T> joined(List<T> first, List<T> rest) {
        return Stream.concat(first.stream(), rest.stream()).toList();
    }
}
