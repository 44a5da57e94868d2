package brainyard.cards;

import static java.util.stream.Collectors.toMap;

import brainyard.game.Notation;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a player says is at a position: a whole card ({@code QH}), or just a rank ({@code Q}). */
public record CardOrRank(Rank rank, Optional<Suit> suit) implements Notation {
    private static final Map<String, CardOrRank> BY_NOTATION = Stream.concat(
                    Card.DECK.stream().map(CardOrRank::of),
                    Arrays.stream(Rank.values()).map(CardOrRank::of))
            .collect(toMap(CardOrRank::toString, answer -> answer));

    public static CardOrRank of(Card card) {
        return new CardOrRank(card.rank(), Optional.of(card.suit()));
    }

    public static CardOrRank of(Rank rank) {
        return new CardOrRank(rank, Optional.empty());
    }

    public static CardOrRank parse(String text) {
        CardOrRank answer = BY_NOTATION.get(text);
        if (answer == null) {
            throw Refusal.malformed(ErrorText.notACardOrRank());
        }
        return answer;
    }

    public boolean names(Card card) {
        return rank == card.rank() && suit.orElse(card.suit()) == card.suit();
    }

    /** "queen of hearts", "queen". */
    public Message spoken() {
        return suit.map(named -> new Card(rank, named).spoken()).orElse(rank.spoken());
    }

    @Override
    public String toString() {
        return rank + suit.map(Suit::letter).orElse("");
    }
}
