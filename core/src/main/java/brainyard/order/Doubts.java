package brainyard.order;

import brainyard.cards.Card;
import brainyard.order.Token.Kind;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Asks about each slip, and about each card that a note would lose.
 *
 * @param known the cards of the order, which a note may speak of freely
 */
record Doubts(Set<Card> known, Doubt.Judge judge) {
    /** The same line, with the mentions that count turned into cards. */
    Line settle(Line line) {
        // Beside numbered cards, another card would have a number of its own.
        boolean complete = !line.cards().isEmpty()
                && line.cards().size() == line.all(Kind.NUMBER).size();
        List<Token> tokens = new ArrayList<>();
        for (Line phrase : line.phrases()) {
            for (int at = 0; at < phrase.tokens().size(); at++) {
                Token token = phrase.tokens().get(at);
                if (token.is(Kind.SLIP) && !complete) {
                    judge.skips(line.with(List.of(token)).say(complaint(token)));
                }
                boolean noCardIsDue = at > 0 || complete || line.isAside();
                boolean asks = token.is(Kind.MENTION) && !(noCardIsDue && readsAsAWord(phrase, at));
                tokens.add(asks && counts(token, phrase) ? token.as(Kind.CARDS) : token);
            }
        }
        Line settled = line.with(tokens);
        return isHeading(settled) ? settled.map(Token::inNote) : settled;
    }

    /** The "as" of "taught as usual". */
    private static boolean readsAsAWord(Line phrase, int at) {
        Token token = phrase.tokens().get(at);
        return token.couldBeAWord() && !token.isInCapitals() && phrase.has(at, Kind.MENTION, Kind.WORD);
    }

    /** Words and no card, as in "1. First half". Three numbers or more are a row of positions. */
    private static boolean isHeading(Line line) {
        int numbers = line.all(Kind.NUMBER).size();
        return line.cards().isEmpty() && numbers < line.tokens().size() && numbers < 3;
    }

    private boolean counts(Token mention, Line note) {
        Message card = mention.cards().get(0).spoken();
        Message sentence = note.say((place, quote) -> ErrorText.orderNoteOrCard(card, place, quote));
        return !known.containsAll(mention.cards())
                && judge.counts(new Doubt(Doubt.Kind.CARD, sentence))
                && known.addAll(mention.cards());
    }

    private static Line.Remark complaint(Token slip) {
        if ((slip.gap() + slip.text()).contains(Word.UNDECODED)) {
            return ErrorText::orderUndecodedCard;
        }
        if (slip.text().equals(Slips.NO_CARD)) {
            return ErrorText::orderBlankCard;
        }
        return slip.text().matches("(?i)joker.*") ? ErrorText::orderJoker : ErrorText::orderNotACard;
    }
}
