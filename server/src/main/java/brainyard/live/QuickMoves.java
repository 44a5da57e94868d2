package brainyard.live;

import brainyard.game.Refusal;
import brainyard.sql.Database;
import brainyard.table.Change;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.MoveRequest;
import brainyard.table.TableView;
import brainyard.table.Tables;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.util.Optional;

/**
 * Plays a move on the event loop if its table is in memory, so that a crowd's moves need no threads. Anything out of the
 * ordinary is left to {@link Tables#play}, on a worker.
 */
public record QuickMoves(Tables tables, TableCache cache, Database database, Workers workers, Context loop) {
    public Future<TableView<?>> play(Code code, Device device, MoveRequest request) {
        return cache.inAsyncTurn(code, () -> attempt(code, device, request))
                .compose(played -> played.<Future<TableView<?>>>map(Future::succeededFuture)
                        .orElseGet(() -> workers.run(device, () -> tables.play(code, device, request))));
    }

    private Future<Optional<TableView<?>>> attempt(Code code, Device device, MoveRequest request) {
        Optional<Change> move = cache.find(code)
                .filter(table -> !cache.mayLag())
                .flatMap(table -> Change.ofMove(table, device, request, tables.now()));
        if (move.isEmpty()) {
            return Future.succeededFuture(Optional.empty());
        }
        return Future.fromCompletionStage(database.submit(move.get()::save), loop)
                .transform(saved -> {
                    if (saved.failed() && !(saved.cause() instanceof Refusal)) {
                        // Only the database knows whether the write was kept.
                        cache.forget(code);
                        return Future.failedFuture(saved.cause());
                    }
                    return Future.succeededFuture(
                            saved.succeeded() && saved.result()
                                    ? Optional.of(move.get().announce(cache))
                                    : Optional.empty());
                });
    }
}
