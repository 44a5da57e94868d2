package brainyard.pocket.memory;

import brainyard.store.DeckRows;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

record MemoryDeckRows(MemoryTransaction all, Rows<String, MemoryDeckRows.Row> rows) implements DeckRows {
    record Row(StoredDeck deck, List<String> answers) {}

    @Override
    public Optional<StoredDeck> find(String id) {
        return rows.find(id).map(Row::deck);
    }

    @Override
    public Optional<StoredDeck> withOrigin(String playerId, String origin) {
        return decksOf(playerId).filter(deck -> deck.origin().equals(origin)).findFirst();
    }

    @Override
    public List<Listed> ofPlayer(String playerId) {
        return decksOf(playerId)
                .map(deck -> new Listed(deck.id(), deck.origin()))
                .toList();
    }

    @Override
    public int nextPlace(String playerId) {
        return decksOf(playerId).mapToInt(deck -> deck.added() + 1).max().orElse(0);
    }

    @Override
    public List<String> onDevice(String device) {
        return all.members().ofDevice(device).stream()
                .flatMap(member -> decksOf(member.playerId()))
                .map(StoredDeck::id)
                .toList();
    }

    private Stream<StoredDeck> decksOf(String playerId) {
        return rows.where(row -> row.deck.playerId().equals(playerId))
                .map(Row::deck)
                .sorted(Comparator.comparingInt(StoredDeck::added));
    }

    @Override
    public void put(StoredDeck deck) {
        all.players().require(deck.playerId());
        rows.put(deck.id(), new Row(deck, allAnswers(deck.id())));
    }

    @Override
    public void delete(String id) {
        rows.delete(id);
    }

    @Override
    public int countAnswers(String id) {
        return allAnswers(id).size();
    }

    @Override
    public List<String> answers(String id, int from, int to) {
        return allAnswers(id).stream().limit(to).skip(from).toList();
    }

    private List<String> allAnswers(String id) {
        return rows.find(id).map(Row::answers).orElse(List.of());
    }

    @Override
    public void putAnswers(String id, int from, List<String> answers) {
        rows.put(id, new Row(rows.require(id).deck, Rows.joined(answers(id, 0, from), answers)));
    }
}
