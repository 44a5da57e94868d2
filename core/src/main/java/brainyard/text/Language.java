package brainyard.text;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gg.jte.Content;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** One file of the catalogue, which words any {@link Message}. */
public final class Language {
    private static final String FOLDER = "/languages/";
    private static final List<String> TAGS =
            List.of(Resources.text(FOLDER + "tags.txt").split(" "));
    private static final Map<String, Language> LOADED = new ConcurrentHashMap<>();

    public static final Language ENGLISH = tagged("en").orElseThrow();

    private final String tag;
    private final boolean rightToLeft;
    private final Numbers numbers;
    private final Map<String, List<Part>> messages;

    /** Takes a file as the build has compiled it. */
    public Language(String tag, String compiled) {
        JsonObject file = JsonParser.parseString(compiled).getAsJsonObject();
        this.tag = tag;
        rightToLeft = file.get("rightToLeft").getAsBoolean();
        numbers = Numbers.read(file);
        messages = Part.readEach(file.getAsJsonObject("messages"));
    }

    public static Optional<Language> tagged(String wanted) {
        return TAGS.stream()
                .filter(wanted::equalsIgnoreCase)
                .findFirst()
                .map(tag -> LOADED.computeIfAbsent(
                        tag, first -> new Language(tag, Resources.text(FOLDER + tag + ".json"))));
    }

    /** The first that there is of those that a browser asks for. "pl-PL" makes do with "pl". */
    public static Language bestOf(List<String> wanted) {
        return wanted.stream()
                .flatMap(tag -> tagged(tag).or(() -> tagged(tag.split("-", -1)[0])).stream())
                .findFirst()
                .orElse(ENGLISH);
    }

    public String tag() {
        return tag;
    }

    public boolean rightToLeft() {
        return rightToLeft;
    }

    /** For a key that comes from data, and so could not be checked by the compiler. */
    public boolean has(String key) {
        return messages.containsKey(key);
    }

    /** The form is whatever the message that holds this one has asked for, such as a grammatical case. */
    void write(Message message, String form, Sink sink) {
        write(requireNonNull(messages.get(message.key()), message.key()), message, form, sink);
    }

    private void write(List<Part> parts, Message message, String form, Sink sink) {
        for (Part part : parts) {
            if (part instanceof Part.Text text) {
                sink.text(text.text());
            } else if (part instanceof Part.Tag markup) {
                sink.tag(markup.tag());
            } else if (part instanceof Part.Choice choice) {
                write(chosen(choice, value(choice.subject(), message, form)), message, form, sink);
            } else if (part instanceof Part.Argument argument) {
                write(
                        argument,
                        value(argument, message, form),
                        form,
                        argument.capital() ? new Sink.Capitalising(sink) : sink);
            }
        }
    }

    private static Object value(Part.Argument argument, Message message, String form) {
        return message.arguments().getOrDefault(argument.name(), form);
    }

    private void write(Part.Argument argument, Object value, String form, Sink sink) {
        if (value instanceof Wording nested) {
            write(nested.message(), argument.form().orElse(form), sink);
        } else if (value instanceof Content content) {
            sink.content(content);
        } else {
            sink.value(value instanceof Number number ? numbers.write(number, argument.decimals()) : (String) value);
        }
    }

    private List<Part> chosen(Part.Choice choice, Object value) {
        if (choice.by() == Part.Choice.By.SELECT) {
            return choice.named(selector(choice.subject(), value));
        }
        Number number = (Number) value;
        if (!Numbers.isWhole(number)) {
            return choice.other();
        }
        long count = number.longValue();
        return choice.counted(count, numbers.category(count, choice.by() == Part.Choice.By.SELECTORDINAL));
    }

    /** Selecting by a form, as in {@code who_gender}, asks the argument's own message. */
    private String selector(Part.Argument subject, Object value) {
        if (subject.form().isEmpty()) {
            return value instanceof Enum<?> constant ? Words.camelCase(constant) : value.toString();
        }
        StringBuilder answer = new StringBuilder();
        if (value instanceof Wording nested) {
            write(nested.message(), subject.form().get(), new Sink.Answer(answer));
        }
        return answer.toString();
    }
}
