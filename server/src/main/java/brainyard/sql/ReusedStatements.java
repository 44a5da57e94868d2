package brainyard.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.statement.DefaultStatementBuilder;
import org.jdbi.v3.core.statement.StatementContext;

/**
 * Prepares each statement once for as long as a handle is open. SQLite's driver keeps none, and takes longer to prepare
 * an insert than to run it. A query must not be run again while its rows are still being read.
 */
final class ReusedStatements extends DefaultStatementBuilder {
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    @Override
    public PreparedStatement create(Connection connection, String sql, StatementContext context) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = super.create(connection, sql, context);
            prepared.put(sql, statement);
        }
        return statement;
    }

    /** The pool closes the statements when it is given the connection back. */
    @Override
    public void close(Connection connection, String sql, Statement statement) {}
}
