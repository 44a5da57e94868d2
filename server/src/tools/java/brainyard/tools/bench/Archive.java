package brainyard.tools.bench;

import brainyard.support.Bot;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Fills a database with years of other people's play, by copying a few games that were really played. */
final class Archive {
    /** How many times each household has played the sample games. */
    private static final int VISITS = 10;

    private Archive() {}

    static void playSample(Bot device) {
        String duel = device.open("river", "{}", "Ana", "Ben");
        device.solve(duel, 0);
        device.solve(duel, 1);
        device.memorise(device.open("guess", "{}", "Ana"), 9);
        device.row(device.open("river", "{}", "Ben"), 0, 5);
    }

    /** The database must hold only the sample. Keys begin with scattered digits, so that indexes fill as in real use. */
    static void growTo(long moves, String url) {
        Jdbi.create(url).useTransaction(handle -> {
            long tables = number(handle, "SELECT max(id) FROM game_table");
            long copies = moves / number(handle, "SELECT count(*) FROM log_entry") - 1;
            handle.define("tables", tables).define("copies", copies).define("visits", VISITS);
            handle.createScript("""
                    CREATE TEMPORARY TABLE copy AS
                    WITH RECURSIVE counted (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM counted WHERE n != <copies>)
                    SELECT n * <tables> AS shift, CAST(n * 48271 % 2147483647 * 48271 % 2147483647 AS TEXT) AS mark,
                           CAST((1 + n % (<copies> / <visits>)) * 48271 % 2147483647 * 48271 % 2147483647 AS TEXT) AS home
                    FROM counted WHERE <copies> > 0;
                    INSERT INTO player (id, name, face) SELECT DISTINCT home || id, name, face FROM copy CROSS JOIN player;
                    INSERT INTO device_player
                    SELECT DISTINCT home || device, name_key, home || player_id, added, picked FROM copy CROSS JOIN device_player;
                    INSERT INTO game_table (code, game, rules_version, setup, seating, capacity, host, host_plays, created_at, finished_at)
                    SELECT mark || code, game, rules_version, setup, seating, capacity, home || host, host_plays, created_at, finished_at
                    FROM copy CROSS JOIN game_table ORDER BY shift, id;
                    INSERT INTO seat SELECT shift + table_id, seat, home || player_id, home || taken_from FROM copy CROSS JOIN seat;
                    INSERT INTO log_entry SELECT shift + table_id, seq, seat, move, made_at FROM copy CROSS JOIN log_entry;
                    INSERT INTO result
                    SELECT home || player_id, mark || code, shift + table_id, game, started_at, played_at, score, rivals, detail
                    FROM copy CROSS JOIN result;
                    """).executeAsSeparateStatements();
            if (url.startsWith("jdbc:postgresql")) {
                // As it would have done by itself over the years.
                handle.execute("ANALYZE");
            }
        });
    }

    /** The codes of some tables from all over the database. */
    static List<String> someCodes(int count, String url) {
        return Jdbi.create(url)
                .withHandle(handle -> handle.select("SELECT code FROM game_table ORDER BY random() LIMIT ?", count)
                        .mapTo(String.class)
                        .list());
    }

    private static long number(Handle handle, String query) {
        return handle.select(query).mapTo(Long.class).one();
    }
}
