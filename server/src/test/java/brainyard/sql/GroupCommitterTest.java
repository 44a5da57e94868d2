package brainyard.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brainyard.store.StoreFailure;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroupCommitterTest {
    @Test
    void aBadChangeIsUndoneWholeFailsAloneAndQuotesNoValue(@TempDir Path folder) {
        Jdbi jdbi = Jdbi.create("jdbc:sqlite:" + folder.resolve("test.db"));
        jdbi.useHandle(handle -> handle.execute("CREATE TABLE word (text TEXT PRIMARY KEY)"));
        try (GroupCommitter writer = new GroupCommitter(jdbi, handle -> {})) {
            CompletableFuture<String> busy = new CompletableFuture<>();
            CompletableFuture<String> gate = new CompletableFuture<>();
            CompletableFuture<String> holding = writer.submit(handle -> busy.complete("") ? gate.join() : "");
            busy.join();
            CompletableFuture<Integer> before = writer.submit(handle -> insert(handle, "secret"));
            CompletableFuture<Integer> bad = writer.submit(handle -> insert(handle, "half") + insert(handle, "secret"));
            CompletableFuture<Integer> after = writer.submit(handle -> insert(handle, "after"));
            gate.complete("");

            CompletableFuture.allOf(holding, before, after).join();
            assertThatThrownBy(bad::join)
                    .cause()
                    .isInstanceOf(StoreFailure.class)
                    .hasMessageNotContaining("secret");
        }
        List<String> words = jdbi.withHandle(handle ->
                handle.select("SELECT text FROM word").mapTo(String.class).list());
        assertThat(words).containsExactlyInAnyOrder("secret", "after");
    }

    private static int insert(Handle handle, String text) {
        return handle.execute("INSERT INTO word VALUES (?)", text);
    }

    @Test
    void aChangeThatRunsOutOfMemoryIsUndoneAndAnsweredAndTheWriterGoesOn(@TempDir Path folder) {
        Jdbi jdbi = Jdbi.create("jdbc:sqlite:" + folder.resolve("test.db"));
        jdbi.useHandle(handle -> handle.execute("CREATE TABLE word (text TEXT PRIMARY KEY)"));
        try (GroupCommitter writer = new GroupCommitter(jdbi, handle -> {})) {
            CompletableFuture<Integer> greedy =
                    writer.submit(handle -> insert(handle, "word") + new long[Integer.MAX_VALUE].length);
            CompletableFuture<Integer> next = writer.submit(handle -> insert(handle, "word"));
            assertThatThrownBy(greedy::join).cause().isInstanceOf(OutOfMemoryError.class);
            assertThat(next.join()).isEqualTo(1);
        }
    }
}
