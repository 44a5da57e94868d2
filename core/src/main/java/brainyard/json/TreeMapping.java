package brainyard.json;

import brainyard.text.ErrorText;
import brainyard.text.Message;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tree of Gson's is itself. It holds a part whose type is not yet known, such as the move of some game. */
enum TreeMapping implements Mapping {
    ELEMENT,
    OBJECT;

    /** Any whole number of this many characters fits in a long. */
    private static final int SHORT_NUMBER = 18;

    @Override
    public JsonElement read(Parser json) {
        if (this == OBJECT) {
            require(Parser.Token.OBJECT, json);
        }
        return switch (json.token()) {
            case OBJECT -> fields(json.nextField(), json);
            case LIST -> items(json);
            case TEXT -> new JsonPrimitive(json.text());
            case WHOLE_NUMBER -> new JsonPrimitive(wholeNumber(json.number()));
            case FRACTION -> new JsonPrimitive(fraction(json.number()));
            case TRUE -> new JsonPrimitive(true);
            case FALSE -> new JsonPrimitive(false);
            case NULL -> JsonNull.INSTANCE;
            case PASSED -> throw new IllegalStateException("The value has been read already.");
        };
    }

    /** The rest of an object, from the field at whose value the parser stands. */
    static JsonObject fields(@Nullable String first, Parser json) {
        JsonObject object = new JsonObject();
        for (String name = first; name != null; name = json.nextField()) {
            object.add(name, ELEMENT.read(json));
        }
        return object;
    }

    private static JsonArray items(Parser json) {
        JsonArray list = new JsonArray();
        while (json.nextItem()) {
            list.add(ELEMENT.read(json));
        }
        return list;
    }

    private static Number wholeNumber(String written) {
        return written.length() <= SHORT_NUMBER ? Long.valueOf(written) : new BigInteger(written);
    }

    /** Never infinite, since JSON could not write that again. */
    private static Number fraction(String written) {
        return Math.max(-Double.MAX_VALUE, Math.min(Double.parseDouble(written), Double.MAX_VALUE));
    }

    /** A parser that stands at the start of this tree. */
    static Parser parser(JsonElement tree) {
        Parser json = new Parser(Output.utf8(tree, Optional.empty()), Parser.Syntax.STRICT);
        json.nextRoot();
        return json;
    }

    @Override
    public void write(Object value, Output json) {
        if (value instanceof JsonObject object) {
            json.open('{');
            for (Map.Entry<String, JsonElement> field : object.entrySet()) {
                json.field(field.getKey());
                write(field.getValue(), json);
            }
            json.close('}');
        } else if (value instanceof JsonArray list) {
            json.open('[');
            for (JsonElement item : list) {
                json.item();
                write(item, json);
            }
            json.close(']');
        } else if (!(value instanceof JsonPrimitive primitive)) {
            json.value(null, this);
        } else if (primitive.isString()) {
            json.string(primitive.getAsString());
        } else {
            json.literal(primitive.getAsString());
        }
    }

    @Override
    public Message expected(Object field) {
        return ErrorText.expectedObject(field);
    }
}
