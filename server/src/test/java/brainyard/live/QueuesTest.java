package brainyard.live;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QueuesTest {
    @Test
    void aLongLineOfJobsThatEndAtOnceRunsInOrderOnceItsTurnComes() {
        Queues<String> queues = new Queues<>(1);
        Promise<Void> slow = Promise.promise();
        List<Integer> ended = new ArrayList<>();
        queues.run("table", slow::future);
        IntStream.range(0, 20_000)
                .forEach(job ->
                        queues.run("table", () -> Future.succeededFuture(job)).onSuccess(ended::add));
        assertThat(ended).isEmpty();

        slow.fail("refused");

        assertThat(ended).hasSize(20_000).isSorted();
        assertThat(queues.busy()).isEmpty();
    }

    @Test
    void onlySoManyJobsOfAKeyAreUnderWayAndOneThatThrowsGivesUpItsTurn() {
        Queues<String> queues = new Queues<>(2);
        List<Promise<Void>> begun = new ArrayList<>();
        Supplier<Future<Void>> job = () -> {
            begun.add(Promise.promise());
            return begun.get(begun.size() - 1).future();
        };
        assertThat(queues.run("one", () -> {
                            throw new IllegalStateException();
                        })
                        .failed())
                .isTrue();
        Stream.of("one", "one", "one", "other").forEach(key -> queues.run(key, job));
        assertThat(begun).hasSize(3);

        begun.get(0).complete();

        assertThat(begun).hasSize(4);
    }
}
