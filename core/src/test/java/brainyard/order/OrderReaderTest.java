package brainyard.order;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import brainyard.cards.Card;
import brainyard.deck.KnownOrder;
import brainyard.game.Refusal;
import brainyard.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrderReaderTest {
    private static final List<Card> ORDER = cards("4C 2H 7D 10S");

    private static byte[] file(String name) throws IOException {
        try (InputStream file = OrderReaderTest.class.getResourceAsStream("/orders/" + name)) {
            return file.readAllBytes();
        }
    }

    /** Each case is a line that starts with "===", and the text below it. */
    private static Stream<Arguments> cases(String name) throws IOException {
        return Stream.of(new String(file(name), UTF_8).split("(?m)^=== "))
                .skip(1)
                .map(each -> Arguments.of((Object[]) each.split("\n", 2)));
    }

    static Stream<Arguments> forms() throws IOException {
        return cases("forms.cases");
    }

    static Stream<Arguments> faults() throws IOException {
        return cases("faults.cases");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void reads(String form, String text) {
        assertThat(OrderReader.read(text).cards()).as(form).isEqualTo(cards("9H 2S KD AS 6C"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void refuses(String sentence, String text) {
        assertRefused(text, sentence);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
                    ace-last-with-note.txt,   9H 2S KD 6C AS
                    ace-with-note.txt,        9H 2S KD AS 6C
                    card-characters.txt,      9H 2S KD AS 6C
                    from-zero.csv,            9H 2S KD AS 6C
                    line-of-code.txt,         9H 2S KD AS 6C
                    rank-and-suit-apart.json, 9H 2S KD AS 6C
                    rank-colon-suit.txt,      9H 2S KD AS 6C
                    runs.txt,                 AH 2H 3H 4H 4S 3S 2S AS
                    sorted-by-suit.json,      9H 2S KD AS 6C
                    windows-1252.csv,         9H 2S KD AS 6C
                    """)
    void readsAFile(String name, String order) throws IOException {
        assertThat(OrderReader.read(new String(file(name), UTF_8)).cards()).isEqualTo(cards(order));
    }

    @Test
    void refusesAnotherLanguage() throws IOException {
        assertRefused(new String(file("german.txt"), UTF_8), "Line 1: “D-D” is not a card.");
    }

    @Test
    void refusesUtf16() {
        assertRefused(new String("4C 2H 7D 10S".getBytes(UTF_16), UTF_8), "This is not UTF-8 text.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A-KH, A-KC, K-AD, K-AS",
                "AH-KH AC-KC KD-AD KS-AS",
                "Ace to king of hearts\nA through K ♣\n- K-A of diamonds\n- king to ace of spades"
            })
    void readsRuns(String text) {
        assertThat(OrderReader.read(text).cards())
                .isEqualTo(KnownOrder.NEW_DECK.order().cards());
    }

    @ParameterizedTest
    @ValueSource(strings = {"AH-3H-5H-7H", "AH-3H 5H-7H 9H-2S", "1-AH 2-3H 3-5H 4-7H"})
    void takesNoOtherDashForARun(String text) {
        assertThat(OrderReader.read(text).cards())
                .startsWith(cards("AH 3H 5H 7H").toArray(Card[]::new));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Taught as a trick",
                "# top card is AS",
                "Stack 2",
                "Cards 1-13",
                "Hearts",
                "Eight Kings",
                "Hack",
                "Stacks",
                "1. First half",
                "Juan's stack, 2nd try",
                "Now 4C is on top",
                "2024-01-02",
                "Rank,Suit",
                "Two of my favourites"
            })
    void skipsAndListsAHeading(String heading) {
        Reading reading = OrderReader.read(heading + "\n4C 2H\n" + heading + "\n7D 10S");

        assertThat(reading.cards()).isEqualTo(ORDER);
        assertThat(reading.skipped())
                .map(Message::toString)
                .containsExactly("Line 1: " + heading, "Line 3: " + heading);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    4C 2H~KD on top~7D 10S                    | CARD      | 4C 2H KD 7D 10S | 4C 2H 7D 10S
                    Card,Slot~4C,4~2H,3~7D,1~10S,2            | POSITIONS | 7D 10S 2H 4C    | 4C 2H 7D 10S
                    4C 2H Joker 7D 10S                        | SLIP      | 4C 2H 7D 10S    | 4C 2H 7D 10S
                    """)
    void aDoubtIsSettledEitherWay(String lines, Doubt.Kind kind, String counted, String skipped) {
        String text = lines.replace('~', '\n');
        List<Doubt> asked = new ArrayList<>();

        assertThat(OrderReader.read(text, asked::add).cards()).isEqualTo(cards(counted));
        assertThat(OrderReader.read(text, doubt -> false).cards()).isEqualTo(cards(skipped));
        assertThat(asked).extracting(Doubt::kind).containsExactly(kind);
        assertRefused(text, asked.get(0).sentence().toString());
    }

    @Test
    void oneNoteAboutACardDoesNotSettleAnother() {
        Reading reading = OrderReader.read(
                "Mind my KD\n4C 2H 7D 10S\nKD last",
                doubt -> doubt.sentence().toString().contains("last"));

        assertThat(reading.cards()).isEqualTo(cards("4C 2H 7D 10S KD"));
    }

    private static List<Card> cards(String order) {
        return Stream.of(order.split(" ")).map(Card::parse).toList();
    }

    @Test
    void refusesMoreThanADeck() {
        assertRefused(
                Card.DECK + " AH",
                "An order has 4 to 52 cards, and this one has 53. The ace of hearts appears twice, at positions 1 and 53.");
    }

    @Test
    void aRefusalOfSeveralFaultsHasTheCodeOfTheFirst() {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> OrderReader.read("AH AH"))
                .extracting(Refusal::code)
                .isEqualTo("order-size");
    }

    @Test
    void refusesTooLongAText() {
        assertRefused(" ".repeat(OrderReader.LONGEST_TEXT + 1), "An order can have at most 20,000 characters.");
    }

    @Test
    void listsOnlySoMuchOfWhatItSkips() {
        assertThat(OrderReader.read(("word ".repeat(20) + "\n").repeat(100) + ORDER)
                        .skipped())
                .map(Message::toString)
                .hasSize(61)
                .endsWith("… and 40 more")
                .allSatisfy(entry -> assertThat(entry).hasSizeLessThan(80));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AS", "AS ", "1", "1 ", "\n", ".", "a of ", "word,", "♠", "#1", "card 1 ", "2 ♠ ", "?", "[", "[{}]",
                "\"", "a_", "A-KH "
            })
    void answersTheLongestTextBriefly(String piece) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> OrderReader.read(piece.repeat(OrderReader.LONGEST_TEXT / piece.length())))
                .satisfies(refusal -> assertThat(refusal.getMessage()).hasSizeLessThan(520));
    }

    private static void assertRefused(String text, String opening) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> OrderReader.read(text))
                .withMessageStartingWith(opening)
                .satisfies(refusal -> assertThat(refusal.kind()).isEqualTo(Refusal.Kind.AGAINST_RULES));
    }
}
