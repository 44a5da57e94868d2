package brainyard.pocket.memory;

import brainyard.store.PlayerRows;
import brainyard.store.StoredPlayer;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

record MemoryPlayerRows(MemoryTransaction all, Rows<String, MemoryPlayerRows.Row> rows) implements PlayerRows {
    record Row(StoredPlayer player, List<String> aliases, List<LocalDate> drillDays) {}

    /** Refuses if they have been deleted. */
    void require(String id) {
        rows.require(id);
    }

    @Override
    public Optional<StoredPlayer> find(String id) {
        return rows.find(id).map(Row::player);
    }

    @Override
    public Optional<StoredPlayer> withLink(String linkHash) {
        return rows.where(row -> row.player.linkHash().equals(Optional.of(linkHash)))
                .map(Row::player)
                .findFirst();
    }

    @Override
    public List<StoredPlayer> onDevice(String device) {
        return all.members().ofDevice(device).stream()
                .map(member -> get(member.playerId()))
                .toList();
    }

    @Override
    public void put(StoredPlayer player) {
        rows.put(player.id(), new Row(player, aliases(player.id()), drillDays(player.id())));
    }

    @Override
    public void delete(String id) {
        rows.delete(id);
    }

    @Override
    public List<String> aliases(String id) {
        return rows.find(id).map(Row::aliases).orElse(List.of());
    }

    @Override
    public void putAlias(String id, String alias) {
        Row row = rows.require(id);
        rows.put(id, new Row(row.player, sortedWith(row.aliases, alias), row.drillDays));
    }

    @Override
    public List<LocalDate> drillDays(String id) {
        return rows.find(id).map(Row::drillDays).orElse(List.of());
    }

    @Override
    public void putDrillDay(String id, LocalDate day) {
        Row row = rows.require(id);
        rows.put(id, new Row(row.player, row.aliases, sortedWith(row.drillDays, day)));
    }

    private static <T extends Comparable<? super T>> List<T> sortedWith(List<T> items, T added) {
        return Stream.concat(items.stream(), Stream.of(added))
                .distinct()
                .sorted()
                .toList();
    }
}
