package brainyard.json;

import brainyard.text.ErrorText;
import brainyard.text.Message;
import brainyard.text.Words;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** A constant is its name in lower case, with hyphens. */
final class EnumMapping implements Mapping {
    private final Object[] constants;
    private final List<String> names;

    EnumMapping(Class<?> type) {
        constants = type.getEnumConstants();
        names = Arrays.stream(constants)
                .map(constant -> Words.slug((Enum<?>) constant))
                .toList();
    }

    /** "a", "b" or "c", with the quotes that JSON gives them. */
    static Message choices(Collection<String> names) {
        return Message.anyOf(names.stream().map(name -> '"' + name + '"').toList());
    }

    @Override
    public Object read(Parser json) {
        require(Parser.Token.TEXT, json);
        int index = names.indexOf(json.text());
        if (index < 0) {
            throw mismatch();
        }
        return constants[index];
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // The names are in the order of the constants.
    public void write(Object value, Output json) {
        json.string(names.get(((Enum<?>) value).ordinal()));
    }

    @Override
    public Message expected(Object field) {
        return ErrorText.expectedChoice(choices(names), field);
    }
}
