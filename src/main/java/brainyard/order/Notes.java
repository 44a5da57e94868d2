package brainyard.order;

import brainyard.order.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the cards and numbers of the order from those that a title or a note only speaks of. */
final class Notes {
    /** Slips that a sentence holds by chance, such as "to", "king" and "♠". */
    private static final Pattern HARMLESS = Pattern.compile("(?![JQKjqk].?$)(\\p{L}\\p{Ll}*\\??|\\p{Lu}{3,}|.)");

    private final Pattern sentence;
    private final boolean oneCardALine;
    private final boolean notesFollowCards;
    private final boolean notesLeadToCards;

    /** What is true of most of the lines shows how to take each. */
    Notes(Vocabulary words, List<Line> lines) {
        List<Line> rows = lines.stream()
                .filter(line -> !line.isAside() && !line.cards().isEmpty())
                .toList();
        long cards = Line.cardsIn(rows).stream().distinct().count();
        sentence = words.compile("<ordinary> (?-i:\\P{Ll}+$)|(?=(?-i:.\\p{Ll}))<ordinary> .*");
        oneCardALine = rows.size() * 4L > cards * 3;
        notesFollowCards = rows.stream()
                                .filter(row -> row.phrases().get(0).has(0, Kind.CARDS, Kind.WORD))
                                .count()
                        * 2
                > cards;
        notesLeadToCards = oneCardALine
                && rows.stream().allMatch(row -> row.has(row.tokens().size() - 2, Kind.WORD, Kind.CARDS));
    }

    /** A phrase is a note if it has a word in it, or follows its line's card in a text with one card a line. */
    Line setAside(Line line) {
        List<Token> sorted = new ArrayList<>();
        boolean full = false;
        for (Line phrase : line.phrases()) {
            int words = phrase.all(Kind.WORD).size();
            int cards = phrase.cards().size();
            boolean inOrder = words == 0 && !(full && cards > 0);
            for (Token token : phrase.tokens()) {
                // Words may lead up to several cards, as in "My stack: 4C 2H 7D". Among the cards, a word is a slip.
                inOrder |= token.is(Kind.CARDS) && cards > Math.max(words, 1);
                boolean stays = !line.isAside() && (inOrder || staysInANote(line, sorted.size()));
                full |= stays && oneCardALine && token.is(Kind.CARDS);
                sorted.add(stays ? token.inOrder() : token.inNote());
            }
        }
        return line.with(sorted);
    }

    /** A numbered card, a plain slip, and whatever stands where most lines have their card, but for "As taught". */
    private boolean staysInANote(Line line, int at) {
        Token token = line.tokens().get(at);
        boolean numbered = line.has(at, Kind.NUMBER, Kind.CARDS) || line.has(at - 1, Kind.NUMBER, Kind.CARDS);
        boolean inACardsPlace = at == 0
                ? notesFollowCards
                : notesLeadToCards && at == line.tokens().size() - 1;
        return (numbered && line.has(0, Kind.NUMBER, Kind.CARDS))
                || (token.is(Kind.CARDS)
                        && inACardsPlace
                        && !sentence.matcher(line.quote()).matches())
                || (token.is(Kind.SLIP)
                        && (inACardsPlace || !HARMLESS.matcher(token.text()).matches()));
    }
}
