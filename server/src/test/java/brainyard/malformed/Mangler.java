package brainyard.malformed;

import brainyard.json.Json;
import brainyard.support.Bot;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Damages one part of a valid request, so that the rest still leads the server as far as that part. */
public final class Mangler {
    /** A value within a JSON document, and the ways to change it. */
    private record Spot(JsonNode value, Consumer<JsonNode> replace, Runnable remove, Runnable addSibling) {}

    private final Random random;

    public Mangler(long seed) {
        random = new Random(seed);
    }

    public Call mangle(Call call) {
        List<Supplier<Call>> ways = new ArrayList<>();
        ways.add(() -> call.withCookie(cookie(call.cookie())));
        ways.add(() -> call.withAddress(path(call.address())));
        ways.add(() -> call.withAddress(query(call.address())));
        if (!call.method().equals("GET")) {
            ways.add(() ->
                    random.nextBoolean() ? call.withType(any(Odd.CONTENT_TYPES)) : call.withBody(text(call.body())));
        }
        if (!call.body().isEmpty() && random.nextInt(3) > 0) {
            return call.withBody(call.type().equals(Call.JSON) ? json(call.body()) : fields(call.body()));
        }
        if (call.address().contains("?") && random.nextBoolean()) {
            return call.withAddress(query(call.address()));
        }
        return any(ways).get();
    }

    public String json(String valid) {
        JsonNode document = Bot.parse(valid);
        List<Spot> spots = new ArrayList<>();
        collect(document, spots);
        Spot spot = any(spots);
        switch (random.nextInt(8)) {
            case 0 -> spot.remove().run();
            case 1 -> spot.addSibling().run();
            case 2 -> spot.replace().accept(raw(any(Odd.JSON_SHAPES)));
            case 3 -> spot.replace().accept(raw(scalar(random.nextBoolean())));
            default ->
                spot.replace()
                        .accept(raw(
                                spot.value().isContainerNode()
                                        ? any(Odd.JSON_SHAPES)
                                        : scalar(spot.value().isNumber())));
        }
        return document.toString();
    }

    private String scalar(boolean number) {
        return number ? any(Odd.NUMBERS) : Json.write(any(Odd.TEXTS));
    }

    private static JsonNode raw(String json) {
        return JsonNodeFactory.instance.rawValueNode(new RawValue(json));
    }

    private void collect(JsonNode parent, List<Spot> spots) {
        if (parent instanceof ObjectNode object) {
            object.forEachEntry((name, value) -> spots.add(new Spot(
                    value,
                    other -> object.set(name, other),
                    () -> object.remove(name),
                    () -> object.set(any(random.nextBoolean() ? Odd.TEXTS : Odd.NUMBERS), value))));
        } else if (parent instanceof ArrayNode list) {
            for (int next = 0; next < list.size(); next++) {
                int index = next;
                spots.add(new Spot(
                        list.get(index),
                        other -> list.set(index, other),
                        () -> list.remove(index),
                        () -> list.add(list.get(index))));
            }
        }
        parent.forEach(child -> collect(child, spots));
    }

    private String fields(String valid) {
        List<String> fields = new ArrayList<>(Arrays.asList(valid.split("&", -1)));
        int index = random.nextInt(fields.size());
        String field = fields.get(index);
        String odd = field.substring(0, field.indexOf('=') + 1)
                + any(field.matches(".*=\\d+") && random.nextBoolean() ? Odd.NUMBERS : Odd.ESCAPED);
        switch (random.nextInt(8)) {
            case 0 -> fields.remove(index);
            case 1 -> fields.add(odd);
            case 2 -> fields.add(any(Odd.ESCAPED) + "=" + any(Odd.ESCAPED));
            case 3 -> fields.set(index, cut(field));
            default -> fields.set(index, odd);
        }
        return String.join("&", fields);
    }

    private String query(String address) {
        String[] parts = address.split("\\?", 2);
        return parts[0] + "?" + fields(parts.length > 1 ? parts[1] : "x=1");
    }

    private String path(String address) {
        String[] steps = address.split("/", -1);
        int index = 1 + random.nextInt(steps.length - 1);
        steps[index] = random.nextInt(4) == 0 ? cut(steps[index]) : any(Odd.ESCAPED);
        return String.join("/", steps);
    }

    private String cookie(String valid) {
        return switch (random.nextInt(4)) {
            case 0 -> cut(valid);
            case 1 -> "brainyard_device=" + any(Odd.ESCAPED);
            case 2 -> any(Odd.ESCAPED) + "; " + valid;
            default -> valid + "; brainyard_zone=" + any(Odd.ESCAPED);
        };
    }

    private String text(String valid) {
        return cut(valid) + (random.nextBoolean() ? "" : any(Odd.TEXTS));
    }

    private String cut(String text) {
        return text.substring(0, random.nextInt(text.length() + 1));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
