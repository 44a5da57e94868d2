package brainyard.codegen.messages;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.regex.Pattern;

/** English with every letter accented, 40% longer and right-to-left. Any plain letter on its pages missed the catalogue. */
final class PseudoLanguage {
    static final String TAG = "ar-XB";

    private static final String PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final String ACCENTED = "áƀçðéƒĝĥíĵķļṁñóþǫŕšţúṽŵẋýžÁɃÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";
    private static final Pattern WORD = Pattern.compile("[a-zA-Z]+");
    /** Of each word, rounded down. With its spaces and punctuation, a text then grows by 40%. */
    private static final double GROWTH = 0.6;

    private PseudoLanguage() {}

    static JsonObject of(MessageFile english) {
        JsonObject file = english.toJson().deepCopy();
        file.addProperty("rightToLeft", true);
        disguiseEach(file.getAsJsonObject("messages"));
        return file;
    }

    private static void disguiseEach(JsonObject messages) {
        for (JsonElement message : messages.asMap().values()) {
            JsonArray parts = message.getAsJsonArray();
            for (int index = 0; index < parts.size(); index++) {
                if (parts.get(index) instanceof JsonPrimitive text) {
                    parts.set(
                            index,
                            new JsonPrimitive(
                                    WORD.matcher(text.getAsString()).replaceAll(word -> disguised(word.group()))));
                } else if (parts.get(index).getAsJsonObject().get("cases") instanceof JsonObject cases) {
                    disguiseEach(cases);
                }
            }
        }
    }

    private static String disguised(String word) {
        StringBuilder accented = new StringBuilder();
        word.chars().forEach(letter -> accented.append(ACCENTED.charAt(PLAIN.indexOf(letter))));
        return accented + accented.substring(word.length() - (int) (GROWTH * word.length()));
    }
}
