package brainyard.order;

import brainyard.guess.Card;
import brainyard.order.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Asks about each slip, and about each card that a note would lose.
 *
 * @param known the cards of the order, which a note may speak of freely
 */
record Doubts(Vocabulary words, Set<Card> known, Doubt.Judge judge) {
    Line settle(Line line) {
        // Beside a numbered card, another card would have a number of its own.
        boolean full = line.cards().size() == 1 && line.all(Kind.NUMBER).size() == 1;
        List<Token> tokens = new ArrayList<>();
        for (Line phrase : line.phrases()) {
            for (int at = 0; at < phrase.tokens().size(); at++) {
                Token token = phrase.tokens().get(at);
                boolean inSentence = phrase.has(at, Kind.MENTION, Kind.WORD) && (at > 0 || full || line.isAside());
                boolean ordinary = inSentence && token.text().matches("(?=.\\p{Ll})(?i)(" + words.ordinary() + ")");
                if (token.is(Kind.SLIP) && !full) {
                    judge.skips(line.with(List.of(token)).say(complaint(token)));
                }
                tokens.add(token.is(Kind.MENTION) && !ordinary && counts(token, phrase) ? token.as(Kind.CARDS) : token);
            }
        }
        Line settled = line.with(tokens);
        boolean heading = settled.cards().isEmpty() && line.all(Kind.NUMBER).size() < Math.min(tokens.size(), 3);
        return heading ? settled.map(Token::inNote) : settled;
    }

    private boolean counts(Token mention, Line note) {
        String complaint = "could be a note or the " + mention.cards().get(0).spoken() + ".";
        return !known.containsAll(mention.cards())
                && judge.counts(new Doubt(Doubt.Kind.CARD, note.say(complaint)))
                && known.addAll(mention.cards());
    }

    private static String complaint(Token slip) {
        if ((slip.gap() + slip.text()).contains("\uFFFD")) {
            return "is not a card: some of it is not UTF-8. Save the file as “CSV UTF-8”, or paste the cards in.";
        }
        return slip.text().matches("(?i)joker.*") ? "is not one of the 52 cards." : "is not a card.";
    }
}
