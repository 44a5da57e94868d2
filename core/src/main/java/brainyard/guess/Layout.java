package brainyard.guess;

import brainyard.cards.Card;
import brainyard.cards.Rank;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The cards on the table. Secret: only views may reach a page.
 *
 * @param dealing the dealing pile, in the order that it will be dealt
 */
public record Layout(List<List<Card>> piles, List<Card> dealing) {
    public Layout {
        piles = piles.stream().map(List::copyOf).toList();
        dealing = List.copyOf(dealing);
    }

    static Layout shuffled(Settings settings, Random random) {
        int size = settings.positions();
        List<Card> deck = new ArrayList<>(Card.DECK);
        Collections.shuffle(deck, random);
        Set<Rank> taken = EnumSet.noneOf(Rank.class);
        List<Card> dealing = new ArrayList<>();
        for (Card card : deck) {
            boolean wanted = settings.cut() == Cut.PLAIN || (card.rank().number() <= size && taken.add(card.rank()));
            if (wanted && dealing.size() < size) {
                dealing.add(card);
            }
        }
        deck.removeAll(dealing);
        // Picking out the first card of each rank leaves a pattern in the order of what remains.
        Collections.shuffle(deck, random);
        return new Layout(
                IntStream.range(0, settings.piles())
                        .mapToObj(pile -> deck.subList(pile * size, (pile + 1) * size))
                        .toList(),
                dealing);
    }

    /** The shape of the piles, with null for every card. */
    List<List<@Nullable Card>> faceDown() {
        return Collections.nCopies(
                piles.size(), Collections.nCopies(piles.get(0).size(), null));
    }

    Card at(Place place) {
        return piles.get(place.pile()).get(place.position() - 1);
    }

    /** Names no card, so that a layout is harmless in a log or an error. */
    @Override
    public String toString() {
        return "Layout[piles=" + piles.size() + "]";
    }
}
