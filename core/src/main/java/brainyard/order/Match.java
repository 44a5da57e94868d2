package brainyard.order;

import brainyard.cards.Card;
import brainyard.order.Token.Kind;
import java.util.List;
import java.util.Optional;

/** What some words mean, from the one that was asked about to the last. */
record Match(Kind kind, Word last, List<Card> cards) {
    static Optional<Match> when(boolean fits, Kind kind, Word last) {
        return fits ? Optional.of(new Match(kind, last, List.of())) : Optional.empty();
    }

    static Optional<Match> ofCards(List<Card> cards, Word last) {
        return cards.isEmpty() ? Optional.empty() : Optional.of(new Match(Kind.CARDS, last, cards));
    }
}
