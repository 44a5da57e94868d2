package brainyard.order;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word in a chain of them. An empty word ends the chain and follows itself, so looking ahead is always safe. */
final class Word {
    /** What a byte that is not UTF-8 has become. */
    static final String UNDECODED = "\uFFFD";

    private static final String POSITION = "\\d+\\b| \\d+([.):]|$)";
    private static final String SHEET_ERROR = "N/?[AVD]\\b|\\S{3,7}[!?]";
    /** The hash of "#1 4C" or of "#REF!" starts no comment. */
    private static final String COMMENT = "(?<!\\S)(//|#(?!" + POSITION + "|" + SHEET_ERROR + ")).*";

    private static final String HTML_TAG = "</?(t[dhr]|h\\d)>";
    private static final String ADDRESS = "https?://[^\\s,;|\"']+";
    private static final String DATE = "\\d{1,4}[./-]\\d\\d?[./-]\\d{2,4}\\b";
    private static final String CARD_PICTURE = "[🂠-🃿]";
    private static final String LETTER = "[\\p{L}\\p{M}\\p{Nd}\\p{No}♠-♧❤?]";
    /** Lost bytes after a letter, or several together. One on its own counts as punctuation. */
    private static final String DAMAGED = LETTER + "*\\p{L}\uFFFD+|\uFFFD{2,}";

    private static final Pattern ANY = Pattern.compile(
            String.join(
                    "|",
                    COMMENT,
                    "#(" + SHEET_ERROR + ")",
                    HTML_TAG,
                    ADDRESS,
                    DATE,
                    CARD_PICTURE,
                    DAMAGED,
                    LETTER + "+"),
            Pattern.CASE_INSENSITIVE);

    /** The spaces and punctuation before it. */
    final String gap;

    final String text;

    /** The text in lower case, without any undecoded bytes. */
    final String key;

    final int start;
    private Word next = this;

    private Word(String gap, String text, int start) {
        this.gap = gap;
        this.text = text;
        this.key = text.toLowerCase(Locale.ROOT).replace(UNDECODED, "");
        this.start = start;
    }

    static Word firstIn(String text) {
        Word head = new Word("", "", 0);
        Word last = head;
        for (Matcher found = ANY.matcher(text); found.find(); last = last.next) {
            last.next = new Word(text.substring(last.end(), found.start()), found.group(), found.start());
        }
        last.next = new Word(text.substring(last.end()), "", text.length());
        return head.next;
    }

    Word next() {
        return next;
    }

    int end() {
        return start + text.length();
    }

    boolean exists() {
        return !text.isEmpty();
    }

    boolean isComment() {
        return (text.startsWith("#") && !isSheetError()) || text.startsWith("//");
    }

    boolean isSheetError() {
        return text.matches("(?i)#(" + SHEET_ERROR + ")");
    }

    boolean isHtmlTag() {
        return text.startsWith("<");
    }

    boolean isAddress() {
        return text.contains("://");
    }

    boolean startsWithDigit() {
        return exists() && Character.isDigit(text.charAt(0));
    }

    boolean followsADash() {
        return gap.length() <= 3 && gap.matches(" ?[-–—] ?");
    }
}
