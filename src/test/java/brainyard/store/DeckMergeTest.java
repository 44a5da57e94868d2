package brainyard.store;

import static org.assertj.core.api.Assertions.assertThat;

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
    private static final ImportStore.Owner ANA = new ImportStore.Owner("id", new PlayerName("Ana"), Optional.empty());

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
            DeckStore.Incoming first = new DeckStore.Incoming("origin", own -> merged(own, "a", "c"));
            String player =
                    imports.importAll(DEVICE, ANA, List.of(), List.of(first)).await();
            String deck = decks.all(DEVICE).await().get(0).id();

            DeckStore.Incoming overtaken = new DeckStore.Incoming("origin", own -> {
                if (own.orElseThrow().state().equals("ac")) {
                    // The writer takes changes in order, so this one comes before the import's.
                    decks.change(DEVICE, deck, row -> new DeckStore.Change("acd", List.of("d")));
                }
                return merged(own, "b");
            });
            imports.importAll(DEVICE, ANA, List.of(), List.of(overtaken)).await();

            assertThat(decks.readWhole(player, whole -> whole).await())
                    .containsExactly(new DeckStore.Whole("origin", "abcd", List.of("a", "b", "c", "d")));
        } finally {
            vertx.close().await();
        }
    }
}
