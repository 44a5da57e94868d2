package brainyard.order;

import brainyard.order.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells the order from the titles and notes around it. A phrase with words in it is a note, unless it is mostly
 * cards. A card stays in the order if it follows its number, or stands where the other lines have theirs. {@link Doubts}
 * asks about any card that a note would lose.
 */
final class Notes {

    /** More than three cards in four have a line to themselves. */
    private final boolean oneCardALine;

    /** Most lines are like "4C owl". */
    private final boolean cardsOpenLines;

    /** Every line is like "Owl: 4C". */
    private final boolean cardsCloseLines;

    Notes(List<Line> lines) {
        List<Line> rows = lines.stream()
                .filter(line -> !line.isAside() && !line.cards().isEmpty())
                .toList();
        long cards = Line.cardsIn(rows).stream().distinct().count();
        long opened = rows.stream()
                .filter(row -> row.phrases().get(0).has(0, Kind.CARDS, Kind.WORD))
                .count();
        oneCardALine = rows.size() * 4L > cards * 3;
        cardsOpenLines = opened * 2 > cards;
        cardsCloseLines = oneCardALine
                && rows.stream().allMatch(row -> row.has(row.tokens().size() - 2, Kind.WORD, Kind.CARDS));
    }

    /** The same line, with each token marked as part of the order or of a note. */
    Line setAside(Line line) {
        if (line.isAside()) {
            return line.map(Token::inNote);
        }
        List<Token> marked = new ArrayList<>();
        boolean hasItsCard = false;
        for (Line phrase : line.phrases()) {
            int noteLength = noteLength(phrase, hasItsCard);
            for (int index = 0; index < phrase.tokens().size(); index++) {
                int at = marked.size();
                Token token = line.tokens().get(at);
                boolean inOrder = index >= noteLength || outweighsANote(line, at);
                Token mark = inOrder && !(at == 0 && opensLikeASentence(line)) ? token.inOrder() : token.inNote();
                hasItsCard |= oneCardALine && mark.is(Kind.CARDS);
                marked.add(mark);
            }
        }
        return line.with(marked);
    }

    /** How many of the phrase's first tokens are a note: two in "My stack: 4C 2H 7D", and all in "KD on top". */
    private int noteLength(Line phrase, boolean lineHasItsCard) {
        int words = phrase.all(Kind.WORD).size();
        int cards = phrase.cards().size();
        if (words == 0 && (cards == 0 || !lineHasItsCard)) {
            return 0;
        }
        boolean mostlyCards = cards > Math.max(words, 1) && !cardsOpenLines;
        return mostlyCards
                ? phrase.tokens().indexOf(phrase.all(Kind.CARDS).get(0))
                : phrase.tokens().size();
    }

    /** Whether this token is part of the order even with words around it. */
    private boolean outweighsANote(Line line, int at) {
        Token token = line.tokens().get(at);
        boolean inACardsPlace = at == 0
                ? cardsOpenLines
                : cardsCloseLines && at == line.tokens().size() - 1;
        boolean inANumberedList = line.has(0, Kind.NUMBER, Kind.CARDS);
        return switch (token.kind()) {
            case NUMBER -> inANumberedList && line.has(at, Kind.NUMBER, Kind.CARDS);
            case CARDS -> inACardsPlace || (inANumberedList && line.has(at - 1, Kind.NUMBER, Kind.CARDS));
            case SLIP -> inACardsPlace || !couldBeProse(token.text());
            default -> false;
        };
    }

    /** "As taught", "Ah, the stack" and "AH, MY STACK", but not "AS rope", where only the card is in capitals. */
    private static boolean opensLikeASentence(Line line) {
        Token first = line.tokens().get(0);
        if (!first.couldBeAWord() || line.all(Kind.WORD).isEmpty()) {
            return false;
        }
        Token second = line.tokens().get(1);
        boolean standsOut = first.isInCapitals() && !line.all(Kind.WORD).get(0).isInCapitals();
        boolean wordFollows = second.gap().matches("[,!]? ") && !second.is(Kind.CARDS);
        boolean fillerFollows = second.gap().matches("[,!]? \\p{L}.*");
        return !standsOut && (wordFollows || fillerFollows);
    }

    /** A sentence may hold "to", "King", "ACE" or "♠" by chance, but hardly "K", "qx", "ZS" or "1H". */
    private static boolean couldBeProse(String slip) {
        boolean likeACourtCard = slip.matches("[JQKjqk].?");
        boolean likeAWord = slip.matches("\\p{L}\\p{Ll}*\\??") || slip.matches("\\p{Lu}{3,}");
        return !likeACourtCard && (likeAWord || slip.length() == 1);
    }
}
