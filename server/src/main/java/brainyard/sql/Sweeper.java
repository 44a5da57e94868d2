package brainyard.sql;

import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Clears away old tables at which nobody ever moved. Each table is looked at once, oldest first. */
public final class Sweeper {
    private static final Duration UNPLAYED_KEPT_FOR = Duration.ofDays(30);
    private static final Duration BETWEEN_SWEEPS = Duration.ofHours(1);

    /** Few enough that no move waits long behind them. */
    private static final int TABLES_AT_A_TIME = 100;

    private static final Logger LOG = LoggerFactory.getLogger(Sweeper.class);

    private final Database database;
    private final Clock clock;

    public Sweeper(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Sweeps now, and again until the caller's verticle stops. */
    public void start(Vertx vertx) {
        Instant cutoff = clock.instant().minus(UNPLAYED_KEPT_FOR);
        vertx.executeBlocking(
                        () -> {
                            List<Opened> old = database.query(handle -> nextOld(handle, cutoff));
                            return !old.isEmpty() && database.update(handle -> sweep(handle, old));
                        },
                        false)
                .onFailure(failure -> LOG.warn("Old tables could not be cleared away: {}", failure.getMessage()))
                .otherwise(false)
                .onSuccess(more -> vertx.setTimer(more ? 1 : BETWEEN_SWEEPS.toMillis(), due -> start(vertx)));
    }

    private record Opened(long at, long id) {}

    private static List<Opened> nextOld(Handle handle, Instant cutoff) {
        return handle.select("""
                        SELECT created_at, id FROM game_table
                        WHERE (created_at, id) > (SELECT last_opened_at, last_table FROM sweep WHERE sweep.id = 1)
                        AND created_at < ? ORDER BY created_at, id LIMIT ?
                        """, cutoff.toEpochMilli(), TABLES_AT_A_TIME)
                .map((row, context) -> new Opened(row.getLong("created_at"), row.getLong("id")))
                .list();
    }

    private static boolean sweep(Handle handle, List<Opened> old) {
        old.forEach(table -> handle.execute("""
                DELETE FROM game_table WHERE id = ?
                AND NOT EXISTS (SELECT 1 FROM log_entry WHERE table_id = game_table.id AND seat IS NOT NULL)
                AND NOT EXISTS (SELECT 1 FROM result WHERE table_id = game_table.id)
                """, table.id()));
        Opened last = old.get(old.size() - 1);
        handle.execute("UPDATE sweep SET last_opened_at = ?, last_table = ? WHERE id = 1", last.at(), last.id());
        return old.size() == TABLES_AT_A_TIME;
    }
}
