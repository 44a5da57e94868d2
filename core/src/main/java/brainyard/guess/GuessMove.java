package brainyard.guess;

import brainyard.cards.Card;
import brainyard.cards.CardOrRank;
import brainyard.cards.Rank;
import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.util.Optional;

@InJson
public sealed interface GuessMove {
    /** The phase in which this move is made. Resigning, which fits any, is never asked. */
    default Phase phase() {
        if (this instanceof Look) {
            return Phase.FACEDOWN;
        }
        if (this instanceof Ready) {
            return Phase.STUDY;
        }
        return this instanceof Deal ? Phase.DEAL : Phase.GUESS;
    }

    record Look() implements GuessMove {}

    record Ready() implements GuessMove {}

    record Deal() implements GuessMove {}

    /**
     * A seat that guesses ranks only may give just the rank.
     *
     * @param step with a device each, the question that is meant, so that a late answer never lands on the next one
     */
    record Guess(Optional<Card> card, Optional<Rank> rank, Optional<String> step) implements GuessMove {
        public Guess {
            Refusal.require(card.isPresent() != rank.isPresent(), ErrorText.cardOrRank());
        }

        public static Guess of(Card card) {
            return new Guess(Optional.of(card), Optional.empty(), Optional.empty());
        }

        public Guess at(Optional<String> meant) {
            return new Guess(card, rank, meant);
        }

        CardOrRank answer() {
            return card.map(CardOrRank::of).orElseGet(() -> CardOrRank.of(rank.orElseThrow()));
        }
    }

    record Resign() implements GuessMove {}
}
