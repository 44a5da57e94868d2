package brainyard.support;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Compares the API's refusals of one request in English and in the pseudo-language. */
public final class PseudoErrors {
    /** A value as JSON spells it, such as one of the choices for a field. */
    private static final Pattern QUOTED_VALUE = Pattern.compile("\"[\\w-]+\"");
    /** A sentence about a field begins with its path, which names it even if the request did not. */
    private static final Pattern LEADING_PATH = Pattern.compile("^[a-z][\\w.\\[\\]]*");

    private PseudoErrors() {}

    /** Nothing, if the code is the same and all plain words are JSON's or were quoted from the request. */
    public static List<String> faults(JsonNode english, JsonNode pseudo, String request) {
        List<String> faults = new ArrayList<>();
        String code = english.path("code").asText();
        if (code.isEmpty() || !code.equals(pseudo.path("code").asText())) {
            faults.add("no code in common: " + english + " and " + pseudo);
        }
        String sentence = pseudo.path("error").asText();
        String prose = QUOTED_VALUE
                .matcher(LEADING_PATH.matcher(sentence).replaceFirst(""))
                .replaceAll("");
        Set<String> sent = Set.copyOf(Pseudo.plainWordsIn(request));
        if (sentence.equals(english.path("error").asText()) || !sent.containsAll(Pseudo.plainWordsIn(prose))) {
            faults.add("missed the catalogue: " + pseudo);
        }
        return faults;
    }
}
