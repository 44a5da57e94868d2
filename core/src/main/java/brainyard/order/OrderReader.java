package brainyard.order;

import brainyard.cards.Card;
import brainyard.game.Refusal;
import brainyard.order.Token.Kind;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import brainyard.text.OrderText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/** Reads someone's own order of 4 to 52 cards. Every fault is refused with a sentence that says where it is. */
public final class OrderReader {
    public static final int LONGEST_TEXT = 20_000;

    private static final int MOST_SKIPPED = 60;

    private OrderReader() {}

    /** Refuses the first doubt. */
    public static Reading read(String text) {
        return read(text, doubt -> {
            throw Refusal.againstRules(doubt.sentence());
        });
    }

    public static Reading read(String text, Doubt.Judge judge) {
        if (text.length() > LONGEST_TEXT) {
            throw Refusal.againstRules(ErrorText.orderTooLong(LONGEST_TEXT));
        }
        if (text.indexOf(0) >= 0) {
            throw Refusal.againstRules(ErrorText.orderNotUtf8());
        }
        String plain = plain(text);
        List<Line> written = new ArrayList<>(linesOf(plain, new Records(new Tokeniser(plain))));
        written.removeIf(line -> line.tokens().isEmpty());
        List<Line> sorted = written.stream().map(new Notes(written)::setAside).toList();
        Doubts doubts = new Doubts(new HashSet<>(Line.cardsIn(sorted)), judge);
        List<Line> lines = sorted.stream().map(doubts::settle).toList();
        List<Card> cards = new Numbering(lines, Line.cardsIn(lines), judge).order();
        DeckCheck.require(cards);
        return new Reading(cards, skipped(lines));
    }

    /** Without invisible and full-width characters, and with one kind of space and of line break. */
    private static String plain(String text) {
        StringBuilder narrow = new StringBuilder();
        text.chars().forEach(c -> narrow.append((char) (c >= '！' && c <= '～' ? c - '！' + '!' : c)));
        return narrow.toString()
                .replaceAll("[\\p{Cf}\\p{Me}\uFE00-\uFE0F]", "")
                .replaceAll("\\p{Zs}", " ")
                .replaceAll("\r\n?|[\f\u0085\u2028\u2029]", "\n");
    }

    /** JSON may lie within code or Markdown, if that has no cards of its own. */
    private static List<Line> linesOf(String text, Records records) {
        int from = text.split("[\\[{]", 2)[0].length();
        int to = Math.max(from, Math.max(text.lastIndexOf(']'), text.lastIndexOf('}')) + 1);
        String inside = text.substring(from, to);
        String outside = text.substring(0, from) + inside.replaceAll(".+", " ") + text.substring(to);
        List<Line> json = new JsonLines(inside, records).read();
        List<Line> around = new CsvLines(json.isEmpty() ? text : outside, records).read();
        boolean fits = json.isEmpty() || Line.cardsIn(around).isEmpty();
        return fits ? Stream.concat(around.stream(), json.stream()).toList() : new CsvLines(text, records).read();
    }

    private static List<Message> skipped(List<Line> lines) {
        List<Message> skipped = new ArrayList<>();
        for (Line line : lines) {
            List<Token> rest = new ArrayList<>(line.tokens());
            rest.removeIf(token -> token.is(Kind.CARDS) || token.is(Kind.NUMBER));
            if (!rest.isEmpty()) {
                skipped.add(line.with(rest).say(OrderText::skipped));
            }
        }
        Stream<Message> more = Stream.of(OrderText.skippedMore(skipped.size() - MOST_SKIPPED));
        return skipped.size() > MOST_SKIPPED
                ? Stream.concat(skipped.stream().limit(MOST_SKIPPED), more).toList()
                : skipped;
    }
}
