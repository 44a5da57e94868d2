package brainyard.json;

import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.Optional;

/** For a declared type that does not settle the class of its values, such as a variable. Each is written by its own class. */
record OpenMapping(Class<?> declared) implements Mapping {
    @Override
    public Object read(Parser json) {
        throw Mappings.noShape(declared);
    }

    @Override
    public void write(Object value, Output json) {
        if (value instanceof Optional<?> maybe) {
            json.value(maybe.orElse(null), this);
        } else {
            Mappings.of(value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass())
                    .write(value, json);
        }
    }

    @Override
    public Message expected(Object field) {
        return ErrorText.expectedObject(field);
    }
}
