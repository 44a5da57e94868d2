package brainyard.codegen.messages;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.NumberingSystem;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One language's messages, by key. */
record MessageFile(ULocale language, SortedMap<String, CompiledMessage> messages) {
    private static final Pattern KEY = Pattern.compile("[a-z]+(\\.[a-z0-9]+(-[a-z0-9]+)*)+");

    /** Whole numbers from here on have the plural form of a number a hundred lower. */
    private static final int TABULATED_NUMBERS = 200;

    /** @throws IllegalArgumentException naming the first message that is at fault */
    static MessageFile read(String language, String properties) throws IOException {
        SortedMap<String, CompiledMessage> messages = new TreeMap<>();
        new Properties() {
            @Override
            public synchronized Object put(Object key, Object source) {
                try {
                    if (!KEY.matcher((String) key).matches() || messages.containsKey(key)) {
                        throw new IllegalArgumentException("a key stands once, and is written as in river.too-heavy");
                    }
                    return messages.put((String) key, new CompiledMessage((String) source));
                } catch (IllegalArgumentException fault) {
                    throw new IllegalArgumentException(language + ", " + key + ": " + fault.getMessage(), fault);
                }
            }
        }.load(new StringReader(properties));
        return new MessageFile(ULocale.forLanguageTag(language), messages);
    }

    /** A translation has every key and no other, and uses the arguments that the code passes. */
    void requireTranslationOf(MessageFile original) {
        Set<String> keys = new TreeSet<>(original.messages.keySet());
        keys.addAll(messages.keySet());
        for (String key : keys) {
            CompiledMessage own = messages.get(key);
            CompiledMessage model = original.messages.get(key);
            if (own == null || model == null) {
                throw new IllegalArgumentException(
                        language + ", " + key + (own == null ? ": it is missing" : ": there is no such key"));
            }
            if (!own.parameters.keySet().equals(model.parameters.keySet())) {
                throw new IllegalArgumentException(
                        language + ", " + key + ": its arguments must be " + model.parameters.keySet());
            }
            own.parameters.forEach((name, parameter) -> {
                if (parameter == Parameter.NUMBER && model.parameters.get(name) != Parameter.NUMBER) {
                    throw new IllegalArgumentException(
                            "%s, %s: to count by %s, write {%3$s, number} in English".formatted(language, key, name));
                }
            });
        }
    }

    /** What the core's {@code Language} reads: the messages, and the little of ICU's data that wording them takes. */
    JsonObject toJson() {
        DecimalFormatSymbols symbols = DecimalFormatSymbols.forNumberingSystem(language, NumberingSystem.LATIN);
        JsonObject file = new JsonObject();
        file.addProperty("rightToLeft", language.isRightToLeft());
        file.addProperty("decimalPoint", symbols.getDecimalSeparatorString());
        file.addProperty("thousands", symbols.getGroupingSeparatorString());
        file.add("plurals", table(PluralRules.PluralType.CARDINAL));
        file.add("ordinals", table(PluralRules.PluralType.ORDINAL));
        JsonObject parts = new JsonObject();
        messages.forEach((key, message) -> parts.add(key, message.parts));
        file.add("messages", parts);
        return file;
    }

    private JsonArray table(PluralRules.PluralType type) {
        PluralRules rules = PluralRules.forLocale(language, type);
        JsonArray table = new JsonArray();
        IntStream.range(0, TABULATED_NUMBERS).forEach(number -> table.add(rules.select(number)));
        return table;
    }
}
