package brainyard.web.deck;

import static java.util.stream.Collectors.joining;

import brainyard.game.Refusal;
import brainyard.order.Doubt;
import brainyard.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Settles a text's doubts by the answers in the form, and stops the reading at the first that has none. */
public final class DoubtForm implements Doubt.Judge {
    public static final String COUNT = "count";
    public static final String SKIP = "skip";

    /** The field is named after the doubt's facts, so an answer lapses when its line is changed. */
    public record Question(Doubt doubt, String field, Optional<String> answer) {}

    private final Function<String, Optional<String>> fields;
    private final Map<Doubt, Question> asked = new LinkedHashMap<>();

    DoubtForm(Function<String, Optional<String>> fields) {
        this.fields = fields;
    }

    @Override
    public boolean counts(Doubt doubt) {
        String field = "doubt" + Integer.toHexString(facts(doubt.sentence()).hashCode());
        Optional<String> answer = fields.apply(field);
        asked.put(doubt, new Question(doubt, field, answer));
        return answer.orElseThrow(() -> Refusal.againstRules(doubt.sentence())).equals(COUNT);
    }

    /** Keys and arguments as text, which no rewording changes. A message's own hash code may not outlast a restart. */
    private static String facts(Object value) {
        if (!(value instanceof Message message)) {
            return value.toString();
        }
        return new TreeMap<>(message.arguments())
                .values().stream().map(DoubtForm::facts).collect(joining(",", message.key() + "(", ")"));
    }

    List<Question> questions() {
        return List.copyOf(asked.values());
    }
}
