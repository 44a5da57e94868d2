package brainyard.web.http;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The fields of a form or a query, in their order. A name may come more than once. */
public record Fields(List<Map.Entry<String, String>> entries) {
    public static final Fields NONE = new Fields(List.of());

    public List<String> all(String name) {
        return entries.stream()
                .filter(field -> field.getKey().equals(name))
                .map(Map.Entry::getValue)
                .toList();
    }

    public Optional<String> first(String name) {
        return all(name).stream().findFirst();
    }

    /** Empty text if it is missing. */
    public String text(String name) {
        return first(name).orElse("");
    }

    public boolean has(String name) {
        return first(name).isPresent();
    }

    /** The subject names the field in a refusal. */
    public Optional<Integer> number(String name, Message subject) {
        return first(name).map(text -> wholeNumber(text, subject));
    }

    public static int wholeNumber(String text, Message subject) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException notANumber) {
            throw Refusal.malformed(ErrorText.notANumber(subject));
        }
    }
}
