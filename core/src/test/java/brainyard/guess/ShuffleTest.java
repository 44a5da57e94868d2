package brainyard.guess;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.cards.Rank;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShuffleTest {
    private static final int SHUFFLES = 26_000;

    @Property(seed = "1")
    void threePilesAndTheDealingPileAreOneWholeDeck(@ForAll long seed, @ForAll Cut cut) {
        Layout layout = Layout.shuffled(new Settings(3, 13, cut, Optional.empty()), new Random(seed));
        assertThat(inOrder(layout))
                .containsExactlyInAnyOrderElementsOf(Card.DECK)
                .hasSize(52);
        assertThat(layout.piles()).allSatisfy(pile -> assertThat(pile).hasSize(13));
    }

    @Property(seed = "1")
    void theFairCutAsksEachPositionOnce(@ForAll long seed, @ForAll @IntRange(min = 4, max = 13) int positions) {
        assertThat(Layout.shuffled(new Settings(1, positions, Cut.FAIR, Optional.empty()), new Random(seed))
                        .dealing())
                .extracting(Card::rank)
                .containsExactlyInAnyOrder(Arrays.copyOf(Rank.values(), positions));
    }

    @Test
    void thePlainCutHoldsNineRanksOnAverage() {
        double ranks = layouts(Cut.PLAIN)
                .mapToLong(layout ->
                        layout.dealing().stream().map(Card::rank).distinct().count())
                .average()
                .orElseThrow();
        assertThat(ranks).isBetween(9.0, 9.1);
    }

    /** Chi-squared over 52 cards by 52 places. The bounds lie four standard deviations either side of its mean. */
    @ParameterizedTest
    @EnumSource
    void everyCardIsEquallyLikelyInEveryPlace(Cut cut) {
        int[][] counts = new int[52][52];
        layouts(cut).map(ShuffleTest::inOrder).forEach(cards -> {
            for (int place = 0; place < 52; place++) {
                counts[place][Card.DECK.indexOf(cards.get(place))]++;
            }
        });
        double expected = SHUFFLES / 52.0;
        double chiSquared = Arrays.stream(counts)
                .flatMapToInt(Arrays::stream)
                .mapToDouble(count -> (count - expected) * (count - expected) / expected)
                .sum();
        assertThat(chiSquared).isBetween(2652 - 4 * 74.0, 2652 + 4 * 74.0);
    }

    /** Picking the dealing pile out of the deck must not leave early ranks at the top of pile A. */
    @Test
    void theFirstCardDealtSaysNothingAboutPileA() {
        long alike = layouts(Cut.FAIR)
                .filter(layout -> layout.dealing().get(0).rank()
                        == layout.piles().get(0).get(0).rank())
                .count();
        assertThat(alike).isBetween(SHUFFLES / 13 - 4 * 43L, SHUFFLES / 13 + 4 * 43L);
    }

    private static Stream<Layout> layouts(Cut cut) {
        Random random = new Random(1);
        return Stream.generate(() -> Layout.shuffled(new Settings(3, 13, cut, Optional.empty()), random))
                .limit(SHUFFLES);
    }

    private static List<Card> inOrder(Layout layout) {
        return Stream.concat(layout.piles().stream().flatMap(List::stream), layout.dealing().stream())
                .toList();
    }
}
