package brainyard.deck;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class KnownOrderTest {
    @Test
    void aNewDeckRunsUpTwoSuitsAndDownTwo() {
        assertThat(KnownOrder.NEW_DECK.order().toString())
                .startsWith("AH 2H 3H")
                .contains("QH KH AC 2C", "QC KC KD QD", "2D AD KS QS")
                .endsWith("3S 2S AS");
    }

    @Test
    void siStebbinsAddsThreeAndCyclesTheSuits() {
        Order order = KnownOrder.SI_STEBBINS.order();
        assertThat(order.toString())
                .startsWith("AC 4H 7S 10D KC 3H 6S 9D QC 2H 5S 8D JC AH")
                .endsWith("8S JD");
        for (int position = 1; position < 52; position++) {
            assertThat(order.at(position + 1).rank().number())
                    .isEqualTo((order.at(position).rank().number() + 2) % 13 + 1);
        }
    }

    @Test
    void eightKingsFollowsItsRhyme() {
        assertThat(KnownOrder.EIGHT_KINGS.order().toString())
                .startsWith("8C KH 3S 10D 2C 7H 9S 5D QC 4H AS 6D JC 8H KS")
                .endsWith("6S JD");
    }
}
