package brainyard.pocket.memory;

import static java.util.stream.Collectors.toMap;

import brainyard.store.ResultRows;
import brainyard.store.StoredResult;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

record MemoryResultRows(MemoryTransaction all, Rows<ResultRows.Key, StoredResult> rows) implements ResultRows {

    @Override
    public List<Line> lines(String playerId) {
        return resultsOf(playerId).map(MemoryResultRows::line).toList();
    }

    @Override
    public List<Line> linesOfGame(String playerId, String game) {
        return resultsOf(playerId)
                .filter(result -> result.game().equals(game))
                .map(MemoryResultRows::line)
                .toList();
    }

    private static Line line(StoredResult result) {
        return new Line(result.code(), result.playedAt().toEpochMilli(), result.size());
    }

    @Override
    public int count(String playerId) {
        return (int) resultsOf(playerId).count();
    }

    @Override
    public Map<String, StoredResult> find(String playerId, List<String> codes) {
        return codes.stream()
                .distinct()
                .flatMap(code -> rows.find(new Key(playerId, code)).stream())
                .collect(toMap(StoredResult::code, result -> result));
    }

    @Override
    public List<Score> otherScores(String playerId, List<Long> tableIds) {
        Set<Long> tables = new HashSet<>(tableIds);
        return rows.where(result -> !result.imported()
                        && tables.contains(result.tableId().getAsLong())
                        && !result.playerId().equals(playerId))
                .sorted(Comparator.comparing(StoredResult::playerId))
                .map(result -> new Score(
                        result.tableId().getAsLong(),
                        all.players().get(result.playerId()),
                        result.score().stream().boxed().findFirst()))
                .toList();
    }

    @Override
    public List<Key> withRivalsHolding(String device, String text) {
        return all.members().ofDevice(device).stream()
                .flatMap(member -> resultsOf(member.playerId()))
                .filter(result ->
                        result.rivals().filter(json -> json.contains(text)).isPresent())
                .map(result -> new Key(result.playerId(), result.code()))
                .toList();
    }

    @Override
    public void put(List<StoredResult> results) {
        for (StoredResult result : results) {
            all.players().require(result.playerId());
            rows.put(new Key(result.playerId(), result.code()), result);
        }
    }

    @Override
    public void reassign(String playerId, String heir) {
        put(resultsOf(playerId).map(result -> result.withPlayer(heir)).toList());
        deleteAll(playerId);
    }

    @Override
    public void delete(String playerId, String code) {
        rows.delete(new Key(playerId, code));
    }

    @Override
    public void deleteAll(String playerId) {
        resultsOf(playerId).forEach(result -> delete(playerId, result.code()));
    }

    private Stream<StoredResult> resultsOf(String playerId) {
        return rows.where(result -> result.playerId().equals(playerId));
    }
}
