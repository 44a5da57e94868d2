package brainyard.json;

import brainyard.text.Caption;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import brainyard.text.Wording;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A wording is its words for a client. Only a {@link Caption} can be stored and read: as its text, or else as its facts. */
final class WordingMapping implements Mapping {
    private final Class<?> type;

    /** Found at first use, since a caption that is only ever told needs no shape. Threads that race find equal ones. */
    private @Nullable RecordMapping facts;

    WordingMapping(Class<?> type) {
        this.type = type;
    }

    @Override
    public Object read(Parser json) {
        if (json.token() == Parser.Token.OBJECT) {
            return facts().read(json);
        }
        require(Parser.Token.TEXT, json);
        return facts().createWith("text", Optional.of(json.text()), json);
    }

    @Override
    public void write(Object value, Output json) {
        if (json.language().isPresent()) {
            json.string(((Wording) value).in(json.language().get()));
        } else if (!(value instanceof Caption caption)) {
            throw new IllegalArgumentException("A " + type.getName() + " is words, and only facts can be stored.");
        } else if (caption.text().isPresent()) {
            json.string(caption.text().get());
        } else {
            facts().write(caption, json);
        }
    }

    private RecordMapping facts() {
        RecordMapping known = facts;
        if (known == null) {
            known = new RecordMapping(Mappings.recordShape(type));
            facts = known;
        }
        return known;
    }

    @Override
    public Message expected(Object field) {
        return ErrorText.expectedText(field);
    }
}
