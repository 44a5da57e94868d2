package brainyard.json;

import brainyard.text.Message;

/** How the values of one type are read and written. */
interface Mapping {
    /** Reads the value at which the parser stands, which is not null, to its end. */
    Object read(Parser json);

    void write(Object value, Output json);

    /** Says that this field holds another kind of value than it must. */
    Message expected(Object field);

    default Misfit mismatch() {
        return Misfit.ofValue(this::expected);
    }

    default void require(Parser.Token wanted, Parser json) {
        if (json.token() != wanted) {
            throw mismatch();
        }
    }

    default Object readRequired(Parser json) {
        if (json.token() == Parser.Token.NULL) {
            throw Misfit.missing();
        }
        return read(json);
    }
}
