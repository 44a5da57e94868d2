package brainyard.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import brainyard.game.Refusal;
import brainyard.guess.Card;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrderReaderTest {
    private static final List<Card> ORDER =
            Stream.of("4C", "2H", "7D", "10S").map(Card::parse).toList();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[\"4C\", \"2H\", \"7D\", \"10S\"]",
                "['4C','2H','7D','10S']",
                "４Ｃ，２Ｈ，７Ｄ，１０Ｓ",
                "| # | Card |\n|---|---|\n| 1 | 4C |\n| 2 | 2H |\n| 3 | 7D |\n| 4 | **10S** |",
                "Position,1,2,3,4\nCard,4C,2H,7D,10S",
                "2,1,3,4\n2H,4C,7D,10S",
                "1-2: 4C 2H\n3-4: 7D 10S",
                "1-4: 4C 2H\n7D 10S",
                "1-1 4C\n1-2 2H\n2-1 7D\n2-2 10S",
                "1,4C,#N/A,3,7D\n2,2H,#DIV/0!,4,10S",
                "1. 4C 2H\n2. 7D 10S",
                "1. 4C 2H\n3. 7D 10S",
                "1st 4C, 2nd 2H, 3rd 7D, 4th 10S",
                "1.0,4C\n2.0,2H\n3.0,7D\n4.0,10S",
                "1,4C,Four of Clubs\n2,2H,Two of Hearts\n3,7D,Seven of Diamonds\n4,10S,Ten of Spades",
                "1. 4C top card\n2. 2H (follows the 4C)\n3. 7D - red\n4. 10S // not AS",
                "My stack: 4C 2H 7D 10S",
                "Two of my favourites\n4C 2H 7D 10S",
                "Clubs: 4C\nHearts: 2H\n7D 10S"
            })
    void reads(String text) {
        assertThat(OrderReader.read(text).cards()).isEqualTo(ORDER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "As taught by Juan",
                "AS TAUGHT BY JUAN",
                "ad hoc and ah well",
                "# top card is AS",
                "Stack 2",
                "Cards 1-13",
                "Hearts:",
                "Kings",
                "Eighth",
                "Hack",
                "Stacks",
                "1. First half",
                "Juan's stack, 2nd try",
                "The 4C is on top",
                "2024-01-02",
                "Rank,Suit"
            })
    void skipsAndListsAHeading(String heading) {
        assertThat(OrderReader.read(heading + "\n4C 2H\n" + heading + "\n7D 10S"))
                .isEqualTo(new Reading(ORDER, List.of("Line 1: " + heading, "Line 3: " + heading)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ''                          | No cards were found.
                    4C 2H 7D                    | An order has 4 to 52 cards, and this one has 3.
                    4C 2H 4C 7D 4C              | The 4 of clubs appears 3 times, at positions 1, 3 and 5.
                    4C 2H~7~7D 10S              | Line 2: “7” is not a card.
                    4C 2H 11 S 7D               | Line 1: “11 S” is not a card.
                    4C 2H ZZ 7D 10S             | Line 1: “ZZ” is not a card.
                    4,C~Q,Hearst                | Line 2: “Q,Hearst” is not a card.
                    4C 2H 7D 10S Joker          | Line 1: “Joker” is not one of the 52 cards.
                    Dame,Spades~4,C~2,H~7,D     | Line 1: “Dame,Spades” is not a card.
                    4C 2H 7D 10S~QX on top      | Line 2: “QX on top” is not a card.
                    1 4C~2 2H~3 7D~4. quine     | Line 4: “4. quine” is not a card.
                    4C 2H 7D 10S~KD on top      | Line 2: “KD on top” could be a note or the king of diamonds.
                    Ah, my stack~4C 2H 7D 10S   | Line 1: “Ah, my stack” could be a note or the ace of hearts.
                    1 4C~2 2H~2 7D~4 10S        | Two cards are numbered 2, on lines 2 and 3.
                    1 4C~2 2H~4 7D~5 10S        | No card is numbered 3: the next is 4, on line 3.
                    0 4C~1 2H~2 7D~3 10S        | Line 1: a card is numbered 0.
                    1 4C~2 2H~7D~4 10S          | Line 3: “7D” has a card without a number.
                    4C 2H 7D 10S~AceH           | Line 2: “AceH” is not a card.
                    4C 2H 7D 10S~queenofhearst  | Line 2: “queenofhearst” is not a card.
                    3-4: 7D 10S~1-2: 4C 2H      | Line 1: “3-4” labels cards that start at position 1.
                    1-3: 4C 2H~4-6: 7D 10S AS   | Line 2: “4-6” labels cards that start at position 3.
                    1,4C~2,2H~3,7D~#REF!,10S    | Line 4: “#REF!,10S” has a card without a number.
                    1 4C~2 2H~3~4 10S           | Line 3: “3” has more numbers than cards.
                    """)
    void refuses(String lines, String sentence) {
        assertRefused(lines.replace('~', '\n'), sentence);
    }

    @Test
    void refusesColumnsThatReadBothWays() {
        assertRefused("A,S,1\n2,H,3\n3,D,4\n4,C,2", "The numbers on both sides of the suits could be");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 0xFFFD})
    void refusesWhatWasNotUtf8(int character) {
        assertRefused("4C 2H 7D 10S" + Character.toString(character), "Some characters cannot be read");
    }

    @Test
    void refusesMoreThanADeck() {
        assertRefused(
                Card.DECK + " AH",
                "An order has 4 to 52 cards, and this one has 53. The ace of hearts appears twice, at positions 1 and 53.");
    }

    @Test
    void refusesTooLongAText() {
        assertRefused(" ".repeat(OrderReader.LONGEST_TEXT + 1), "An order can have at most 20,000 characters.");
    }

    @Test
    void listsOnlySoMuchOfWhatItSkips() {
        assertThat(OrderReader.read(("word ".repeat(20) + "\n").repeat(100) + ORDER)
                        .skipped())
                .hasSize(61)
                .endsWith("… and 40 more")
                .allSatisfy(entry -> assertThat(entry).hasSizeLessThan(80));
    }

    @ParameterizedTest
    @ValueSource(strings = {"AS", "AS ", "1", "1 ", "\n", ".", "a of ", "word,", "♠", "#1", "card 1 ", "2 ♠ ", "?"})
    void answersTheLongestTextBriefly(String piece) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> OrderReader.read(piece.repeat(OrderReader.LONGEST_TEXT / piece.length())))
                .satisfies(refusal -> assertThat(refusal.getMessage()).hasSizeLessThan(300));
    }

    private static void assertRefused(String text, String opening) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> OrderReader.read(text))
                .withMessageStartingWith(opening)
                .satisfies(refusal -> assertThat(refusal.kind()).isEqualTo(Refusal.Kind.AGAINST_RULES));
    }
}
