package brainyard.sql;

import brainyard.game.Refusal;
import brainyard.store.StoreFailure;
import brainyard.text.ErrorText;
import java.sql.SQLException;
import java.util.Objects;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Tells callers why a statement failed. */
final class SqlFailures {
    private static final String FOREIGN_KEY_VIOLATION = "23503";

    private SqlFailures() {}

    /** It keeps the driver's complaint only: Jdbi's own message quotes the arguments, which can be hidden cards. */
    static RuntimeException explain(JdbiException failure) {
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        return refersToDeletedRow(cause)
                ? new Refusal(Refusal.Kind.OVERTAKEN, ErrorText.justDeleted())
                : new StoreFailure(cause);
    }

    private static boolean refersToDeletedRow(Throwable cause) {
        return cause instanceof SQLiteException embedded
                ? embedded.getResultCode() == SQLiteErrorCode.SQLITE_CONSTRAINT_FOREIGNKEY
                : cause instanceof SQLException other && FOREIGN_KEY_VIOLATION.equals(other.getSQLState());
    }
}
