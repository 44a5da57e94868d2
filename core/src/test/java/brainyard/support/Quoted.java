package brainyard.support;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

/** JSON that tests write with single quotes. */
public final class Quoted {
    private Quoted() {}

    public static JsonObject json(String singleQuoted) {
        return JsonParser.parseString(singleQuoted.replace('\'', '"')).getAsJsonObject();
    }
}
