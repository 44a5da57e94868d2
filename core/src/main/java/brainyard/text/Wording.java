package brainyard.text;

import gg.jte.Content;
import gg.jte.TemplateOutput;

/** A value that people read as words. A template writes it in the language of its page, and the API in that of its reply. */
public interface Wording extends Content {
    Message message();

    default String in(Language language) {
        StringBuilder text = new StringBuilder();
        language.write(message(), "", new Sink.Plain(text));
        return text.toString();
    }

    @Override
    default void writeTo(TemplateOutput output) {
        ((PageOutput) output).write(this);
    }
}
