package brainyard.text;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * A sentence or a phrase, as its key in the catalogue and its arguments. The generated {@code Text} classes make them.
 *
 * <p>An argument is a string, a number, another {@link Wording} or a piece of a template. One that a message only selects
 * by may also be an enum constant, which is matched by its name in camel case, or a truth value.
 */
public record Message(String key, Map<String, Object> arguments) implements Wording {
    public static final Message NONE = verbatim("");

    /** For text that no language changes, such as what a player typed. */
    public static Message verbatim(String text) {
        return CommonText.verbatim(text);
    }

    /** "Ana", "Ana and Ben", "Ana, Ben and Cy". */
    public static Message allOf(List<?> items) {
        return joined(items, CommonText::listAnd);
    }

    /** "Ana, Ben or Cy". */
    public static Message anyOf(List<?> items) {
        return joined(items, CommonText::listOr);
    }

    /** "Ana, Ben, Cy". */
    public static Message series(List<?> items) {
        return joined(items, CommonText::listComma);
    }

    /** Whole sentences, one after another. Any that is {@link #NONE} is left out. */
    public static Message sentences(List<? extends Wording> sentences) {
        return sentences.stream()
                .map(Wording::message)
                .filter(sentence -> !sentence.equals(NONE))
                .reduce(CommonText::sentences)
                .orElse(NONE);
    }

    private static Message joined(List<?> items, BiFunction<Object, Object, Message> lastTwo) {
        if (items.size() < 2) {
            return items.isEmpty() ? NONE : CommonText.verbatim(items.get(0));
        }
        Object first = items.get(0);
        for (Object next : items.subList(1, items.size() - 1)) {
            first = CommonText.listComma(first, next);
        }
        return lastTwo.apply(first, items.get(items.size() - 1));
    }

    @Override
    public Message message() {
        return this;
    }

    /** In English, for logs and the command line. */
    @Override
    public String toString() {
        return in(Language.ENGLISH);
    }
}
