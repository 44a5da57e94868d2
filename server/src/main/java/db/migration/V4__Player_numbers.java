package db.migration;

import java.util.Map;
import java.util.regex.Pattern;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Stores a number in place of "Player 2", for players and for the rivals in imported games. Flyway finds it by its name. */
public final class V4__Player_numbers extends BaseJavaMigration {
    private static final Pattern RIVAL = Pattern.compile("\\{\"name\":\"(?i:player) ([1-9]\\d{0,3})\"");

    @Override
    public void migrate(Context context) {
        Jdbi.create(context.getConnection()).useHandle(handle -> {
            handle.execute("ALTER TABLE player ADD COLUMN number INTEGER");
            handle.execute("""
                    UPDATE player SET number = CAST(substr(name, 8) AS INTEGER), name = ''
                    WHERE lower(substr(name, 1, 7)) = 'player ' AND length(name) BETWEEN 8 AND 11
                      AND substr(name, 8, 1) <> '0' AND ltrim(substr(name, 8), '0123456789') = ''
                    """);
            handle.execute("""
                    UPDATE device_player SET name_key = (SELECT ' ' || number FROM player WHERE id = player_id)
                    WHERE player_id IN (SELECT id FROM player WHERE number IS NOT NULL)
                    """);
            handle.select("SELECT player_id, code FROM result WHERE rivals <> '[]' AND lower(rivals) LIKE '%player %'")
                    .map((row, statement) -> Map.entry(row.getString(1), row.getString(2)))
                    .list()
                    .forEach(game -> numberRivals(handle, game.getKey(), game.getValue()));
        });
    }

    private static void numberRivals(Handle handle, String playerId, String code) {
        String rivals = handle.select("SELECT rivals FROM result WHERE player_id = ? AND code = ?", playerId, code)
                .mapTo(String.class)
                .one();
        handle.execute(
                "UPDATE result SET rivals = ? WHERE player_id = ? AND code = ?",
                RIVAL.matcher(rivals).replaceAll("{\"name\":{\"number\":$1}"),
                playerId,
                code);
    }
}
