package brainyard.text;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A piece of a message in one language. The build's {@code CompiledMessage} writes what this reads. */
sealed interface Part {
    record Text(String text) implements Part {}

    record Tag(String tag) implements Part {}

    /**
     * A place for an argument.
     *
     * @param form asked of an argument that is itself a message; if empty, the form that was asked of this one
     */
    record Argument(String name, Optional<String> form, boolean capital, int decimals) implements Part {}

    record Choice(Argument subject, Choice.By by, Map<String, List<Part>> cases) implements Part {
        enum By {
            SELECT,
            PLURAL,
            SELECTORDINAL
        }

        List<Part> other() {
            return requireNonNull(cases.get("other"));
        }

        List<Part> named(String selector) {
            List<Part> parts = cases.get(selector);
            return parts == null ? other() : parts;
        }

        /** A case for the very number comes before that of its plural category. */
        List<Part> counted(long count, String category) {
            List<Part> exact = cases.get("=" + count);
            return exact == null ? named(category) : exact;
        }
    }

    static Map<String, List<Part>> readEach(JsonObject messages) {
        Map<String, List<Part>> read = new HashMap<>();
        messages.asMap()
                .forEach((key, parts) -> read.put(
                        key,
                        parts.getAsJsonArray().asList().stream().map(Part::read).toList()));
        return read;
    }

    private static Part read(JsonElement written) {
        if (!(written instanceof JsonObject part)) {
            return new Text(written.getAsString());
        }
        if (part.has("tag")) {
            return new Tag(part.get("tag").getAsString());
        }
        Argument argument = new Argument(
                part.get("name").getAsString(),
                Optional.ofNullable(part.get("form")).map(JsonElement::getAsString),
                part.has("capital"),
                part.has("decimals") ? part.get("decimals").getAsInt() : 0);
        return part.has("cases")
                ? new Choice(
                        argument,
                        Choice.By.valueOf(part.get("by").getAsString()),
                        readEach(part.getAsJsonObject("cases")))
                : argument;
    }
}
