package brainyard.player;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.deck.Ask;
import brainyard.deck.Order;
import brainyard.deck.Recall;
import brainyard.household.PlayerName;
import brainyard.roster.Roster;
import brainyard.sql.Database;
import brainyard.sql.Sqlite;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeckMergeTest {
    private static final Order CARDS = Order.parse("4C 2H 7D 10S");

    private static ExportedDeck withAnswersAt(int... seconds) {
        List<Recall> answers = IntStream.of(seconds)
                .mapToObj(second ->
                        new Recall(Instant.ofEpochSecond(second), LocalDate.EPOCH, Ask.CARD, 2, Optional.of("2H"), 900))
                .toList();
        return new ExportedDeck("origin", "Mine", CARDS, Map.of(), answers);
    }

    @Test
    void anAnswerGivenWhileAFileIsBeingMergedIsKept(@TempDir Path folder) throws IOException {
        try (Database store = new Database(Sqlite.claim(folder))) {
            String ana = store.write(rows ->
                    new Roster(rows, "device").add(PlayerName.typed("Ana")).id());
            Supplier<Optional<WholeDeck>> own =
                    () -> store.read(rows -> WholeDeck.withOrigin(rows.decks(), ana, "origin"));
            Consumer<DeckMerge> save = merge -> store.change(rows -> merge.save(rows.decks(), ana));
            save.accept(DeckMerge.of(withAnswersAt(1, 3), own.get()));

            DeckMerge overtaken = DeckMerge.of(withAnswersAt(2), own.get());
            save.accept(DeckMerge.of(withAnswersAt(4), own.get()));
            save.accept(overtaken);

            assertThat(own.get()).contains(withAnswersAt(1, 2, 3, 4).mergedInto(Optional.empty()));
        }
    }
}
