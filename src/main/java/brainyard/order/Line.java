package brainyard.order;

import brainyard.game.Refusal;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line of the text, numbered from 1 as an editor would, without its invisible and full-width characters. */
record Line(int number, String text) {
    private static final int LONGEST_QUOTE = 60;
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Me}\\x{FE00}-\\x{FE0F}]");
    /** A hash starts no comment where it marks a position, as in "#1 4C", or a spreadsheet's error, as in "#REF!". */
    private static final Pattern COMMENT = Pattern.compile(
            "(?<![\\p{L}\\p{N}♠-♧])(?:#(?! ?\\d++[.):]|\\d++\\b|N/A|(?:REF|VALUE|NUM|DIV/0)!|NAME\\?)|//)");

    static List<Line> allOf(String text) {
        String visible = INVISIBLE.matcher(text).replaceAll("");
        String[] lines = Normalizer.normalize(visible, Normalizer.Form.NFKC).split("\\R", -1);
        return IntStream.range(0, lines.length)
                .mapToObj(index -> new Line(index + 1, lines[index]))
                .toList();
    }

    String beforeComment() {
        Matcher comment = COMMENT.matcher(text);
        return comment.find() ? text.substring(0, comment.start()) : text;
    }

    /** Empty if there is none. */
    String comment() {
        return text.substring(beforeComment().length());
    }

    /** "Line 1: My stack". */
    String cite(String piece) {
        return "Line %d: %s".formatted(number, shortened(piece));
    }

    /** "Line 12: “1H” is not a card." */
    Refusal refuse(String piece, String complaint) {
        return Refusal.againstRules("Line %d: “%s” %s".formatted(number, shortened(piece), complaint));
    }

    private static String shortened(String piece) {
        String tidy = piece.replaceAll("[\\s\\p{Cc}]+", " ").strip();
        return tidy.codePointCount(0, tidy.length()) <= LONGEST_QUOTE
                ? tidy
                : tidy.substring(0, tidy.offsetByCodePoints(0, LONGEST_QUOTE - 1)) + "…";
    }
}
