package brainyard.order;

import brainyard.order.Records.Field;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/** Reads JSON, or a literal of JavaScript or Python. Each object or list that is in a list is a record. */
final class JsonLines {
    private final JsonReader json;
    private final Records records;
    private final List<Line> lines = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();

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
            return json.peek() == JsonToken.END_DOCUMENT ? lines : List.of();
        } catch (IOException notJson) {
            return List.of();
        }
    }

    private boolean atRecord() throws IOException {
        return json.peek() == JsonToken.BEGIN_OBJECT || json.peek() == JsonToken.BEGIN_ARRAY;
    }

    private void readRecord(int item) throws IOException {
        endRecord("Before item " + item);
        readValue("");
        endRecord("Item " + item);
    }

    private void readValue(String name) throws IOException {
        switch (json.peek()) {
            case BEGIN_ARRAY -> {
                json.beginArray();
                for (int item = 1; json.hasNext(); item++) {
                    if (atRecord()) {
                        readRecord(item);
                    } else {
                        readValue(name);
                    }
                }
                json.endArray();
            }
            case BEGIN_OBJECT -> {
                json.beginObject();
                while (json.hasNext()) {
                    String key = json.nextName();
                    boolean isData = records.isData(key);
                    fields.add(Field.of("", isData ? key : ""));
                    readValue(isData ? "" : key);
                }
                json.endObject();
            }
            case STRING, NUMBER -> fields.add(Field.of(name, json.nextString()));
            default -> json.skipValue();
        }
    }

    private void endRecord(String place) {
        fields.removeIf(field -> field.text().isEmpty());
        lines.addAll(records.linesOf(place, fields, "\n"));
        fields.clear();
    }
}
