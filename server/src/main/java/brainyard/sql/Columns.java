package brainyard.sql;

import brainyard.household.PlayerName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads columns that may be null. */
final class Columns {
    private Columns() {}

    static Optional<String> text(ResultSet row, String column) throws SQLException {
        return Optional.ofNullable(row.getString(column));
    }

    static OptionalInt number(ResultSet row, String column) throws SQLException {
        int number = row.getInt(column);
        return row.wasNull() ? OptionalInt.empty() : OptionalInt.of(number);
    }

    static Instant time(ResultSet row, String column) throws SQLException {
        return Instant.ofEpochMilli(row.getLong(column));
    }

    /** Of a row of {@code player}. */
    static PlayerName name(ResultSet row) throws SQLException {
        OptionalInt number = number(row, "number");
        return number.isPresent()
                ? PlayerName.unnamed(number.getAsInt())
                : new PlayerName(text(row, "name"), Optional.empty());
    }

    /** "?,?,?", to stand in a list of this many values. */
    static String placeholders(int count) {
        return String.join(",", Collections.nCopies(count, "?"));
    }
}
