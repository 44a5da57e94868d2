package brainyard.order;

import brainyard.order.Records.Field;
import brainyard.text.Message;
import brainyard.text.OrderText;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Reads JSON, or a literal of JavaScript or Python. Each object or list that is in a list is a record. */
final class JsonLines {
    private record Item(Message place, List<Field> fields) {}

    private final JsonReader json;
    private final Records records;
    private final List<Item> items = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();

    /** The named fields that are in no list, such as a title. */
    private final Set<Field> outsideLists = Collections.newSetFromMap(new IdentityHashMap<>());

    private int openLists;

    JsonLines(String text, Records records) {
        this.json = new JsonReader(new StringReader(text));
        this.records = records;
        json.setStrictness(Strictness.LENIENT);
    }

    /** Empty if it is not JSON. */
    List<Line> read() {
        try {
            for (int item = 1; atRecord(); item++) {
                readRecord(item);
            }
            return json.peek() == JsonToken.END_DOCUMENT ? lines() : List.of();
        } catch (IOException notJson) {
            return List.of();
        }
    }

    /** If the lists hold cards, they are the order, and a card that is named beside them is a note. */
    private List<Line> lines() {
        List<Line> ofLists = lines(field -> outsideLists.contains(field) ? field.asNote() : field);
        return Line.cardsIn(ofLists.stream().filter(line -> !line.isAside()).toList())
                        .isEmpty()
                ? lines(field -> field)
                : ofLists;
    }

    private List<Line> lines(UnaryOperator<Field> reading) {
        return items.stream()
                .flatMap(item ->
                        records
                                .linesOf(
                                        item.place(),
                                        item.fields().stream().map(reading).toList(),
                                        "\n")
                                .stream())
                .toList();
    }

    private boolean atRecord() throws IOException {
        return json.peek() == JsonToken.BEGIN_OBJECT || json.peek() == JsonToken.BEGIN_ARRAY;
    }

    private void readRecord(int item) throws IOException {
        endRecord(OrderText.beforeItem(String.valueOf(item)));
        readValue("");
        endRecord(OrderText.item(String.valueOf(item)));
    }

    private void readValue(String name) throws IOException {
        switch (json.peek()) {
            case BEGIN_ARRAY -> {
                json.beginArray();
                openLists++;
                for (int item = 1; json.hasNext(); item++) {
                    if (atRecord()) {
                        readRecord(item);
                    } else if (json.peek() == JsonToken.NULL) {
                        json.nextNull();
                        // A comma at the end of a list reads as a null too.
                        add(name, json.hasNext() ? Slips.NO_CARD : "");
                    } else {
                        readValue(name);
                    }
                }
                openLists--;
                json.endArray();
            }
            case BEGIN_OBJECT -> {
                json.beginObject();
                while (json.hasNext()) {
                    String key = json.nextName();
                    boolean isData = records.isData(key);
                    if (isData) {
                        add("", key);
                    }
                    readValue(isData ? "" : key);
                }
                json.endObject();
            }
            case STRING, NUMBER -> add(name, json.nextString());
            case NULL -> {
                json.nextNull();
                add(name, Field.of(name, "").column() == Records.Column.CARD ? Slips.NO_CARD : "");
            }
            default -> json.skipValue();
        }
    }

    private void add(String name, String text) {
        Field field = Field.of(name, text);
        fields.add(field);
        if (openLists == 0 && !name.isEmpty()) {
            outsideLists.add(field);
        }
    }

    private void endRecord(Message place) {
        items.add(new Item(place, List.copyOf(fields)));
        fields.clear();
    }
}
