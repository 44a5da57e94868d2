package brainyard.store;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeckMergeTest {
    private static final String DEVICE = "device";
    private static final ImportStore.Owner ANA =
            new ImportStore.Owner(List.of("id"), new PlayerName("Ana"), Optional.empty(), Optional.empty(), List.of());

    /** Answers are letters, which merge in alphabetical order, and the state lists them. */
    private static DeckStore.Whole merged(Optional<DeckStore.Whole> own, String... answers) {
        List<String> all = Stream.concat(own.stream().flatMap(deck -> deck.answers().stream()), Stream.of(answers))
                .sorted()
                .toList();
        return new DeckStore.Whole("origin", String.join("", all), all);
    }

    @Test
    void anAnswerGivenWhileAFileIsBeingMergedIsKept(@TempDir Path folder) throws IOException {
        Vertx vertx = Vertx.vertx();
        try (Database database = new Database(Sqlite.claim(folder), () -> vertx)) {
            ImportStore imports = new ImportStore(database);
            DeckStore decks = new DeckStore(database);
            DeckMerge first =
                    DeckMerge.of(new DeckStore.Incoming("origin", own -> merged(own, "a", "c")), Optional.empty());
            Player player = imports.begin(
                            DEVICE,
                            new PlayerRef.Named(ANA.name()),
                            ANA,
                            new ImportStore.Additions(0, 1),
                            new ImportStore.Batch(List.of(), List.of(first)))
                    .await();
            String deck = decks.ids(DEVICE).await().get(0);

            DeckMerge overtaken = DeckMerge.of(
                    new DeckStore.Incoming("origin", own -> merged(own, "b")),
                    Optional.of(decks.whole(deck).await()));
            decks.change(DEVICE, deck, row -> new DeckStore.Change("acd", List.of("d")))
                    .await();
            imports.add(player, new ImportStore.Batch(List.of(), List.of(overtaken)))
                    .await();

            assertThat(decks.whole(deck).await())
                    .isEqualTo(new DeckStore.Whole("origin", "abcd", List.of("a", "b", "c", "d")));
        } finally {
            vertx.close().await();
        }
    }
}
