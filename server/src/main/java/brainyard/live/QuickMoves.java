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

/** Plays a move on the event loop if its table is in memory, so that a crowd's moves need no threads. */
public record QuickMoves(Tables tables, TableCache cache, Database database, Context loop) {
    /** Empty, with nothing changed, for anything out of the ordinary. That is left to {@link Tables#play}. */
    public Future<Optional<TableView<?>>> play(Code code, Device device, MoveRequest request) {
        return cache.inAsyncTurn(
                code,
                () -> cache.find(code)
                        .flatMap(table -> Change.ofMove(table, device, request, tables.now()))
                        .map(move -> commit(code, move))
                        .orElseGet(() -> Future.succeededFuture(Optional.empty())));
    }

    /** With other servers on the database, a table in memory must catch up before it can judge a move. */
    public boolean possible() {
        return !cache.mayLag();
    }

    private Future<Optional<TableView<?>>> commit(Code code, Change move) {
        return Future.fromCompletionStage(database.submit(move::save), loop).transform(saved -> {
            if (saved.failed() && !(saved.cause() instanceof Refusal)) {
                // Only the database knows whether the write was kept.
                cache.forget(code);
                return Future.failedFuture(saved.cause());
            }
            return Future.succeededFuture(
                    saved.succeeded() && saved.result() ? Optional.of(move.announce(cache)) : Optional.empty());
        });
    }
}
