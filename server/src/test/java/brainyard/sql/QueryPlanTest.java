package brainyard.sql;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.TestServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** No request may read a whole table. The statements are taken from the store's classes, so a new one is checked too. */
class QueryPlanTest {
    private static final Pattern STATEMENT = Pattern.compile("// String +((?:SELECT|INSERT|UPDATE|DELETE) .*)");
    /** The one row of the health check, and the operator's list of every player. */
    private static final Pattern MEANT_TO_READ_ALL = Pattern.compile("FROM health|AS games");

    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    @Test
    void everyStatementFindsItsRowsByAnIndex() throws Exception {
        List<String> statements = statements();
        assertThat(statements).hasSizeGreaterThan(40);
        for (String statement : statements) {
            if (!MEANT_TO_READ_ALL.matcher(statement).find()) {
                assertThat(column("EXPLAIN QUERY PLAN " + statement, "detail"))
                        .as(statement)
                        .noneMatch(step -> step.matches("SCAN (?!CONSTANT ROW|latest|\\(subquery).*|.*AUTOMATIC.*"));
            }
        }
    }

    @Test
    void whateverRefersToADeletedRowIsFoundByAnIndex() throws SQLException {
        assertThat(column("""
                SELECT child.name || '.' || reference."from" AS unindexed
                FROM sqlite_schema child, pragma_foreign_key_list(child.name) reference
                WHERE NOT EXISTS (SELECT 1 FROM pragma_index_list(child.name) list, pragma_index_info(list.name) part
                                  WHERE part.seqno = 0 AND part.name = reference."from")
                """, "unindexed")).isEmpty();
    }

    private static List<String> statements() throws IOException {
        StringWriter listing = new StringWriter();
        try (Stream<Path> files = Files.list(Path.of("target/classes/brainyard/sql"))) {
            Stream<String> classes =
                    files.map(Path::toString).filter(name -> !name.matches(".*(Postgres|Sqlite)\\.class"));
            ToolProvider.findFirst("javap")
                    .orElseThrow()
                    .run(
                            new PrintWriter(listing),
                            new PrintWriter(listing),
                            Stream.concat(Stream.of("-c", "-p"), classes).toArray(String[]::new));
        }
        return STATEMENT
                .matcher(listing.toString())
                .results()
                .map(found -> found.group(1).translateEscapes().replace("<keys>", "?, ?"))
                .toList();
    }

    private static List<String> column(String query, String name) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:sqlite:" + SERVER.data().resolve(Sqlite.FILE_NAME));
                PreparedStatement statement = connection.prepareStatement(query);
                ResultSet rows = statement.executeQuery()) {
            while (rows.next()) {
                values.add(rows.getString(name));
            }
        }
        return values;
    }
}
