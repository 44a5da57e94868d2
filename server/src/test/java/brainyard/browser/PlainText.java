package brainyard.browser;

import brainyard.support.Pseudo;
import brainyard.text.Resources;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the text on a page in the pseudo-language that missed the catalogue. Addresses, card notation, the code of the table on screen and what the test has typed are the same in every language. */
final class PlainText {
    private static final String PAGE_TEXTS = Resources.text("/page-texts.js");

    private static final Pattern ADDRESS = Pattern.compile("https?://\\S+");

    private static final Pattern CARD_NOTATION = Pattern.compile("\\b(?:10|[2-9AJQK])[CDHS]\\b");

    private static final Pattern TABLE_PAGE = Pattern.compile("/t/(\\w{4})(\\w{4})$");

    private final List<String> typed = new ArrayList<>();

    PlainText(String... typed) {
        allow(typed);
    }

    void allow(String... texts) {
        typed.addAll(List.of(texts));
    }

    List<String> on(Page page) {
        List<String> allowed = new ArrayList<>(typed);
        Matcher table = TABLE_PAGE.matcher(page.url());
        if (table.find()) {
            allowed.add(table.group(1) + " " + table.group(2));
        }
        List<String> missed = new ArrayList<>();
        for (Object found : (List<?>) page.evaluate(PAGE_TEXTS)) {
            Map<?, ?> place = (Map<?, ?>) found;
            List<String> words = Pseudo.plainWordsIn(without(allowed, (String) place.get("text")));
            if (!words.isEmpty()) {
                missed.add("%s in %s: %s".formatted(words, place.get("where"), place.get("text")));
            }
        }
        return missed;
    }

    private static String without(List<String> allowed, String text) {
        String rest = ADDRESS.matcher(text).replaceAll(" ");
        for (String own : allowed) {
            rest = rest.replace(own, " ");
        }
        return CARD_NOTATION.matcher(rest).replaceAll(" ");
    }
}
