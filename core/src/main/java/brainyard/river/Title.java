package brainyard.river;

import brainyard.game.Refusal;
import brainyard.text.Caption;
import brainyard.text.ErrorText;
import brainyard.text.Language;
import brainyard.text.Message;
import java.util.Map;
import java.util.Optional;

/**
 * A puzzle's title: an author's own text, or the key of a built-in one. Every value of this type can be worded.
 *
 * @param figure whom the title of a generated puzzle is about
 * @param several present if the cast has more than one of that figure
 */
public record Title(Optional<String> text, Optional<String> key, Optional<Figure> figure, Optional<Boolean> several)
        implements Caption {
    public Title {
        several = several.filter(Boolean::booleanValue);
        Refusal.require(
                text.isPresent() != key.isPresent()
                        && (figure.isEmpty() ? several.isEmpty() : key.isPresent())
                        && key.map(given -> Language.ENGLISH.has(messageKey(given, figure)))
                                .orElse(true),
                ErrorText.unknownTitle());
    }

    public static Title own(String text) {
        return new Title(Optional.of(text), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** That of the classic or of a campaign puzzle. */
    public static Title fixed(String key) {
        return new Title(Optional.empty(), Optional.of(key), Optional.empty(), Optional.empty());
    }

    public static Title about(String key, Figure figure, boolean several) {
        return new Title(Optional.empty(), Optional.of(key), Optional.of(figure), Optional.of(several));
    }

    private static String messageKey(String key, Optional<Figure> figure) {
        return (figure.isPresent() ? "title.about." : "title.fixed.") + key;
    }

    @Override
    public Message message() {
        if (text.isPresent()) {
            return Message.verbatim(text.get());
        }
        return new Message(
                messageKey(key.orElseThrow(), figure),
                figure.map(this::arguments).orElse(Map.of()));
    }

    private Map<String, Object> arguments(Figure star) {
        return Map.of("who", several.isPresent() ? star.all() : star.the(), "several", several.isPresent());
    }
}
