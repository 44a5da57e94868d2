package brainyard.live;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.table.Code;
import io.vertx.core.Context;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkersTest {
    private final Vertx vertx = Vertx.vertx();
    private final Context loop = vertx.getOrCreateContext();
    private final Workers workers = new Workers(loop);
    private final CompletableFuture<String> stuck = new CompletableFuture<>();

    @AfterEach
    void stop() {
        stuck.complete("");
        vertx.close().await();
    }

    @Test
    void aMoveIsServedWhileOtherKindsOfWorkAndAnotherTableAreFlooded() {
        Promise<String> move = Promise.promise();
        loop.runOnContext(now -> {
            for (int job = 0; job < 300; job++) {
                workers.run(Crew.SEARCHES, stuck::join);
                workers.run(Crew.OTHERS, stuck::join);
                workers.run(Crew.TABLES, new Code("SLOW2345"), stuck::join);
            }
            workers.run(Crew.TABLES, new Code("QUCK2345"), () -> "played").onComplete(move);
        });
        assertThat(move.future().await()).isEqualTo("played");
    }
}
