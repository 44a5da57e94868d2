package brainyard.order;

import brainyard.guess.Card;
import brainyard.order.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A line sorted into what belongs to the order and what does not.
 *
 * @param range the two numbers that open "1-13: AS 2H 3D", or none
 * @param entries cards and numbers, and whatever failed to be either; none for a heading
 */
record Row(Line line, List<Token> range, List<Token> entries, List<Note> notes) {
    static Row of(Line line, Pairing pairing) {
        List<Token> tokens = Tokeniser.tokensOf(line.beforeComment());
        if (Cells.opensLikeASentence(tokens)) {
            return heading(line, tokens.get(0).cards());
        }
        List<Token> entries = new ArrayList<>();
        List<Token> sinceProse = new ArrayList<>();
        List<Note> notes = new ArrayList<>();
        for (List<Token> cell : Cells.of(tokens)) {
            if (Cells.isProse(cell)) {
                notes.add(note(line, cell, mentionsIn(pairing.join(cell))));
                entries.addAll(pairing.join(sinceProse));
                sinceProse.clear();
            } else {
                sinceProse.addAll(cell);
            }
        }
        entries.addAll(pairing.join(sinceProse));
        if (isHeading(entries, notes)) {
            return heading(
                    line,
                    notes.stream().flatMap(note -> note.mentions().stream()).toList());
        }
        if (opensWithSuitLabel(entries)) {
            notes.add(0, new Note(line, entries.remove(0).text(), List.of()));
        }
        if (!line.comment().isEmpty()) {
            notes.add(new Note(line, line.comment(), List.of()));
        }
        int rangeEnd = opensWithRange(entries) ? 2 : 0;
        return new Row(line, entries.subList(0, rangeEnd), entries.subList(rangeEnd, entries.size()), notes);
    }

    List<Card> cards() {
        return entries.stream().flatMap(entry -> entry.cards().stream()).toList();
    }

    Stream<Token> numbers() {
        return entries.stream().filter(entry -> entry.is(Kind.NUMBER));
    }

    /** Refuses the first entry that is neither a card nor a number. */
    void requireNoTypo() {
        for (int index = 0; index < entries.size(); index++) {
            Token entry = entries.get(index);
            if (entry.word().startsWith("joker")) {
                throw line.refuse(entry.text(), "is not one of the 52 cards. Leave the jokers out.");
            }
            if (!entry.is(Kind.CARDS) && !entry.is(Kind.NUMBER)) {
                boolean followsBadRank = entry.is(Kind.SUIT)
                        && index > 0
                        && entries.get(index - 1).is(Kind.NUMBER);
                List<Token> typo = entries.subList(followsBadRank ? index - 1 : index, index + 1);
                throw line.refuse(Token.textOf(typo), "is not a card.");
            }
        }
    }

    /** A few words among many cards are no note, but slips in a run of cards. */
    private static Note note(Line line, List<Token> prose, List<Card> mentions) {
        List<Token> words = prose.stream().filter(token -> token.is(Kind.WORD)).toList();
        if (mentions.size() > 2 * words.size()) {
            throw line.refuse(words.get(0).text(), "is not a card. Put a title or a note on a line of its own.");
        }
        return new Note(line, Token.textOf(prose), mentions);
    }

    private static Row heading(Line line, List<Card> mentions) {
        return new Row(line, List.of(), List.of(), List.of(new Note(line, line.text(), mentions)));
    }

    private static List<Card> mentionsIn(List<Token> prose) {
        return prose.stream()
                .filter(Token::isPlainlyCards)
                .flatMap(token -> token.cards().stream())
                .toList();
    }

    /** Prose without a card or a try at one, or suits alone: "Hearts:". */
    private static boolean isHeading(List<Token> entries, List<Note> notes) {
        if (notes.isEmpty()) {
            return !entries.isEmpty()
                    && entries.stream()
                            .allMatch(entry ->
                                    entry.is(Kind.SUIT) && !entry.word().matches("[a-z]"));
        }
        return entries.stream().noneMatch(entry -> entry.is(Kind.CARDS) || entry.is(Kind.TYPO));
    }

    /** "Hearts: 2H 3H". */
    private static boolean opensWithSuitLabel(List<Token> entries) {
        return entries.size() > 1
                && entries.get(0).is(Kind.SUIT)
                && entries.get(1).gap().contains(":");
    }

    private static boolean opensWithRange(List<Token> entries) {
        return entries.size() > 1
                && entries.get(0).is(Kind.NUMBER)
                && entries.get(1).is(Kind.NUMBER)
                && entries.get(1).gap().matches(" ?[-–] ?");
    }
}
