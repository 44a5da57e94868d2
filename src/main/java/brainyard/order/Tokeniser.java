package brainyard.order;

import brainyard.guess.Card;
import brainyard.order.Token.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/** Cuts the lines of one text into tokens. At each spot, the first {@link Rule} that fits is taken. */
final class Tokeniser {
    private final Vocabulary words;
    private final Matcher start;
    private final Matcher halves;
    private final Map<Rule, Matcher> rules = new EnumMap<>(Rule.class);

    /** Two rules would misread some texts, and hold only where the whole text calls for them. */
    Tokeniser(Vocabulary words, String text) {
        this.words = words;
        start = words.compile("<letter>|[#/<\uFFFD🂠-🃿]").matcher("");
        halves = words.compile("(<rank>)<apart>?(<suit>)|(<suit>)<apart>?(<rank>)")
                .matcher("");
        for (Rule rule : Rule.values()) {
            rules.put(
                    rule,
                    words.compile(rule.pattern)
                            .matcher("")
                            .useTransparentBounds(true)
                            .useAnchoringBounds(false));
        }
        if (!dashesMarkRuns(text)) {
            rules.remove(Rule.RUN);
        }
        // "2 ♠ 5" is a card and a position, either way round. But 1 is no rank, so "1 ♠ 5" shows which.
        if (!words.compile("\\b1\\W{1,6}<suit-first><end>").matcher(text).find()) {
            rules.remove(Rule.POSITION_BEFORE_SUIT);
        }
    }

    /** A dash may also follow a position or part two cards, so each one before a card must make a run. */
    private boolean dashesMarkRuns(String text) {
        int dashes = words.compile("<letter><to>(?=<card><end>)").split(text, -1).length - 1;
        boolean unlikeAPosition = false;
        for (Matcher run = words.compile(Rule.RUN.pattern).matcher(text); run.find(); ) {
            dashes -= run.group(2) == null || run.group(2).equalsIgnoreCase(run.group(4)) ? 1 : 0;
            unlikeAPosition |= run.group(2) != null || !Character.isDigit(text.charAt(run.start()));
        }
        return unlikeAPosition && dashes == 0;
    }

    /** Whether the text is one token, of this kind. */
    boolean is(String text, Kind kind) {
        return tokensOf(text).stream().map(Token::kind).toList().equals(List.of(kind));
    }

    List<Token> tokensOf(String line) {
        List<Token> tokens = new ArrayList<>();
        int gap = 0;
        for (int from = 0; start.reset(line).find(from); ) {
            int at = start.start();
            from = start.end();
            for (Map.Entry<Rule, Matcher> each : rules.entrySet()) {
                Rule rule = each.getKey();
                Matcher found = each.getValue().reset(line).region(at, line.length());
                if (found.lookingAt()) {
                    from = found.end();
                    if (rule.kind != Kind.GAP) {
                        tokens.add(new Token(rule.kind, line.substring(gap, at), found.group(), cards(rule, found)));
                        gap = from;
                    }
                    break;
                }
            }
        }
        return tokens;
    }

    private List<Card> cards(Rule rule, Matcher found) {
        return switch (rule) {
            case CARD, EXCLAMATION -> spelt(found.group());
            case RUN -> run(words.card(found.group(1), found.group(4)), words.card(found.group(3), found.group(4)));
            case CARD_CHARACTER -> List.of(drawn(found.group().codePointAt(0) - 0x1F0A0));
            default -> List.of();
        };
    }

    private List<Card> spelt(String text) {
        List<Card> cards = new ArrayList<>();
        for (halves.reset(text); halves.find(); ) {
            boolean rankFirst = halves.group(1) != null;
            cards.add(words.card(halves.group(rankFirst ? 1 : 4), halves.group(rankFirst ? 2 : 3)));
        }
        return cards;
    }

    private static List<Card> run(Card first, Card last) {
        int from = Card.DECK.indexOf(first);
        int to = Card.DECK.indexOf(last);
        return IntStream.rangeClosed(0, Math.abs(to - from))
                .mapToObj(step -> Card.DECK.get(from < to ? from + step : from - step))
                .toList();
    }

    /** Unicode has a row of 16 characters for each suit, with a knight between the jack and the queen. */
    private static Card drawn(int place) {
        return Card.parse("- A 2 3 4 5 6 7 8 9 10 J - Q K".split(" ", -1)[place % 16] + "SHDC".charAt(place / 16));
    }
}
