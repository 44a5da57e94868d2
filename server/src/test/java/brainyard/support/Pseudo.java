package brainyard.support;

import brainyard.text.Language;
import brainyard.text.Resources;
import brainyard.text.Words;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The pseudo-language, in which no word of the catalogue has a plain letter. */
public final class Pseudo {
    public static final Language LANGUAGE = Language.tagged("ar-XB").orElseThrow();

    private static final Pattern WORD = Pattern.compile("(?<!\\\\)\\p{L}+");
    private static final Pattern PLAIN_WORD = Pattern.compile("[a-zA-Z]+");
    private static final Map<String, String> DISGUISES = disguises();

    private Pseudo() {}

    /** Widens a regular expression of whole English words, so that it also matches what they become. */
    public static String orDisguised(String english) {
        return WORD.matcher(english).replaceAll(word -> "(?:$0|" + DISGUISES.getOrDefault(word.group(), "$0") + ")");
    }

    /** The words that cannot have come from the catalogue. */
    public static List<String> plainWordsIn(String text) {
        return PLAIN_WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    /** The compiled files differ only in their words, so those pair up. */
    private static Map<String, String> disguises() {
        List<String> english = wordsOf(Language.ENGLISH);
        List<String> disguised = wordsOf(LANGUAGE);
        Map<String, String> pairs = new HashMap<>();
        for (int index = 0; index < english.size(); index++) {
            if (!english.get(index).equals(disguised.get(index))) {
                pairs.put(english.get(index), disguised.get(index));
                pairs.put(Words.capitalised(english.get(index)), Words.capitalised(disguised.get(index)));
            }
        }
        return pairs;
    }

    private static List<String> wordsOf(Language language) {
        JsonNode file = Bot.parse(Resources.text("/languages/" + language.tag() + ".json"));
        return WORD.matcher(file.get("messages").toString())
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
