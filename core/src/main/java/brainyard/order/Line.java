package brainyard.order;

import brainyard.cards.Card;
import brainyard.game.Refusal;
import brainyard.order.Token.Kind;
import brainyard.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * The tokens of a line, of a record, or of a cell that is no part of the order.
 *
 * @param place as in "Line 3"
 * @param aside the name of such a cell's column, and otherwise empty
 */
record Line(Message place, String aside, List<Token> tokens) {
    private static final int LONGEST_QUOTE = 60;
    private static final Pattern NEW_PHRASE = Pattern.compile("[,;|\t\n()\\[\\]{}=<>.→•]|  | [-–—/\uFFFD]");

    /** A sentence about what is written somewhere, such as "Line 12: “1H” is not a card." */
    interface Remark {
        Message about(Message place, String quote);
    }

    Line with(List<Token> others) {
        return new Line(place, aside, others);
    }

    Line map(UnaryOperator<Token> change) {
        return with(tokens.stream().map(change).toList());
    }

    List<Token> all(Kind kind) {
        return tokens.stream().filter(token -> token.is(kind)).toList();
    }

    List<Card> cards() {
        return all(Kind.CARDS).stream().flatMap(token -> token.cards().stream()).toList();
    }

    static List<Card> cardsIn(List<Line> lines) {
        return lines.stream().flatMap(line -> line.cards().stream()).toList();
    }

    boolean isAside() {
        return !aside.isEmpty();
    }

    /** Whether two neighbours of these kinds start at this token. */
    boolean has(int at, Kind first, Kind second) {
        return at >= 0
                && at + 1 < tokens.size()
                && tokens.get(at).is(first)
                && tokens.get(at + 1).is(second);
    }

    /** The stretches between its commas, brackets and the like. A colon parts "4C: owl", but not "Missing: KD". */
    List<Line> phrases() {
        List<Line> phrases = new ArrayList<>();
        for (int from = 0, to = 1; to <= tokens.size(); to++) {
            String gap = to < tokens.size() ? tokens.get(to).gap() : "\n";
            if (NEW_PHRASE.matcher(gap).find()
                    || (gap.contains(":") && tokens.get(to - 1).is(Kind.CARDS))) {
                phrases.add(with(tokens.subList(from, to)));
                from = to;
            }
        }
        return phrases;
    }

    Message say(Remark remark) {
        return remark.about(place, quote());
    }

    void require(boolean condition, Remark complaint) {
        if (!condition) {
            throw Refusal.againstRules(say(complaint));
        }
    }

    /** The start of what was written, on one line. */
    String quote() {
        StringBuilder text = new StringBuilder(tokens.get(0).text());
        tokens.stream().skip(1).limit(LONGEST_QUOTE).forEach(token -> text.append(token.gap() + token.text()));
        String tidy = text.toString().replaceAll("\\s+", " ");
        return tidy.codePointCount(0, tidy.length()) <= LONGEST_QUOTE
                ? tidy
                : tidy.substring(0, tidy.offsetByCodePoints(0, LONGEST_QUOTE - 1)) + "…";
    }
}
