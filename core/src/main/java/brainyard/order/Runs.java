package brainyard.order;

import static java.util.Comparator.comparingInt;

import brainyard.cards.Card;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Cards of one suit, given by the first and the last: "A-4H", "AH-KH", "ace to king of hearts". */
final class Runs {
    private Runs() {}

    /**
     * A dash may also part two cards, as in "AH-3H-5H", follow a position, as in "2-4C", or bring in a note. So a text
     * has runs only if every dash beside a card makes one, and one of them does not start with a bare number.
     */
    static boolean areUsedIn(Word first) {
        boolean used = false;
        for (Word word = first; word.exists(); word = word.next()) {
            Optional<Match> run = at(word);
            if (run.isPresent()) {
                used |= !word.startsWithDigit() || Spellings.rankFirst(word).isPresent();
                word = run.get().last();
            }
            boolean bringsInANote = run.isEmpty()
                    && oneCard(word)
                            .filter(card -> card.last().next().followsADash())
                            .isPresent();
            if (bringsInANote || afterDash(word).flatMap(Spellings::at).isPresent()) {
                return false;
            }
        }
        return used;
    }

    static Optional<Match> at(Word word) {
        Optional<Match> start = oneCard(word);
        return afterDash(start.map(Match::last).orElse(word))
                .flatMap(Runs::oneCard)
                .flatMap(end -> start.isPresent() ? fromCard(start.get(), end) : fromRank(word, end));
    }

    /** Both suits must be written alike, since "2S - 4 of spades" is more likely a card and a note. */
    private static Optional<Match> fromCard(Match start, Match end) {
        return suitAsWritten(start).equals(suitAsWritten(end))
                ? run(start.cards().get(0), end)
                : Optional.empty();
    }

    private static Optional<Match> fromRank(Word rank, Match end) {
        return Vocabulary.card(rank.key, suitAsWritten(end)).stream()
                .findFirst()
                .flatMap(first -> run(first, end));
    }

    private static String suitAsWritten(Match card) {
        return Vocabulary.SUITS.keySet().stream()
                .filter(card.last().key::endsWith)
                .max(comparingInt(String::length))
                .orElseThrow();
    }

    private static Optional<Match> oneCard(Word word) {
        return Spellings.rankFirst(word).filter(match -> match.cards().size() == 1);
    }

    /** What follows the dash, or the "to", that comes after this word. */
    private static Optional<Word> afterDash(Word word) {
        Word next = word.next();
        if (Vocabulary.TO.contains(next.key) && next.gap.equals(" ")) {
            return Optional.of(next.next()).filter(end -> end.gap.equals(" "));
        }
        return Optional.of(next).filter(Word::followsADash);
    }

    private static Optional<Match> run(Card first, Match end) {
        int from = Card.DECK.indexOf(first);
        int to = Card.DECK.indexOf(end.cards().get(0));
        List<Card> cards = IntStream.rangeClosed(0, Math.abs(to - from))
                .mapToObj(step -> Card.DECK.get(from < to ? from + step : from - step))
                .toList();
        return Match.ofCards(cards, end.last());
    }
}
