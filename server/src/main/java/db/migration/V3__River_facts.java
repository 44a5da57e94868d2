package db.migration;

import brainyard.river.upgrade.FirstFormat;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;

/** Replaces the English in River Crossing's results, set-ups and daily puzzles with facts. Flyway finds it by its name. */
public final class V3__River_facts extends BaseJavaMigration {
    /** Few, since an imported result can take megabytes. */
    private static final int ROWS_AT_A_TIME = 20;

    /** A column of JSON, in the rows of its table that meet a condition. */
    private record Column(String table, String name, String condition, List<String> key) {
        String select(boolean afterKey) {
            String keys = String.join(", ", key);
            return "SELECT %s, %s FROM %s WHERE %s%s ORDER BY %s LIMIT %d"
                    .formatted(
                            name, keys, table, condition, afterKey ? " AND " + keyIs(">") : "", keys, ROWS_AT_A_TIME);
        }

        String update() {
            return "UPDATE %s SET %s = ? WHERE %s".formatted(table, name, keyIs("="));
        }

        private String keyIs(String relation) {
            return "(%s) %s (%s)"
                    .formatted(
                            String.join(", ", key), relation, String.join(", ", Collections.nCopies(key.size(), "?")));
        }
    }

    private record Row(String json, List<Object> key) {}

    @Override
    public void migrate(Context context) throws SQLException {
        Connection connection = context.getConnection();
        upgrade(connection, new Column("result", "detail", "game = 'river'", List.of("player_id", "code")));
        upgrade(connection, new Column("game_table", "setup", "game = 'river'", List.of("id")));
        upgrade(connection, new Column("daily", "puzzle", "TRUE", List.of("day")));
    }

    private static void upgrade(Connection connection, Column column) throws SQLException {
        try (PreparedStatement update = connection.prepareStatement(column.update())) {
            List<Row> rows = rowsAfter(List.of(), connection, column);
            while (!rows.isEmpty()) {
                for (Row row : rows) {
                    String today = upgraded(row.json());
                    if (!today.equals(row.json())) {
                        update.setString(1, today);
                        bind(row.key(), update, 2);
                        update.addBatch();
                    }
                }
                update.executeBatch();
                rows = rowsAfter(rows.get(rows.size() - 1).key(), connection, column);
            }
        }
    }

    /** An empty key stands before every row. */
    private static List<Row> rowsAfter(List<Object> last, Connection connection, Column column) throws SQLException {
        try (PreparedStatement select = connection.prepareStatement(column.select(!last.isEmpty()))) {
            bind(last, select, 1);
            List<Row> rows = new ArrayList<>();
            try (ResultSet found = select.executeQuery()) {
                while (found.next()) {
                    List<Object> key = new ArrayList<>();
                    for (String part : column.key()) {
                        key.add(found.getObject(part));
                    }
                    rows.add(new Row(found.getString(column.name()), key));
                }
            }
            return rows;
        }
    }

    private static void bind(List<Object> key, PreparedStatement statement, int first) throws SQLException {
        for (int part = 0; part < key.size(); part++) {
            statement.setObject(first + part, key.get(part));
        }
    }

    /** A damaged row is left as it is, so that it cannot keep the server from starting. */
    private static String upgraded(String json) {
        try {
            return JsonParser.parseString(json) instanceof JsonObject first
                    ? FirstFormat.upgrade(first).toString()
                    : json;
        } catch (JsonParseException damaged) {
            return json;
        }
    }
}
