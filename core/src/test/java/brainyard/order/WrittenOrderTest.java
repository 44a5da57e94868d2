package brainyard.order;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brainyard.cards.Card;
import brainyard.game.Refusal;
import brainyard.text.Message;
import brainyard.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Writes random orders in each form, and reads them back. */
class WrittenOrderTest {
    private static final List<Function<Card, String>> SPELLINGS = List.of(
            Card::toString,
            card -> card.toString().replace("10", "T"),
            card -> card.rank() + symbol(card, "♥♣♦♠"),
            card -> card.rank() + symbol(card, "♡♧♢♤"),
            card -> card.rank() + symbol(card, "♥♣♦♠") + Character.toString(0xFE0F),
            card -> card.suit().letter() + card.rank(),
            card -> symbol(card, "♥♣♦♠") + card.rank(),
            card -> card.rank() + " " + card.suit().letter(),
            card -> symbol(card, "♥♣♦♠") + " " + card.rank(),
            card -> card.suit() + " " + card.rank(),
            card -> card.spoken().toString(),
            card -> card.rank().name() + " of " + card.suit(),
            card -> card.rank().name() + " " + card.suit(),
            card -> card.rank() + " of " + symbol(card, "♥♣♦♠"),
            card -> card.rank() + "," + card.suit());
    private static final List<String> SEPARATORS = List.of(
            " ", ",", ", ", ";", "\t", "\n", "\r", "\r\n", "\n\n", " | ", "/", "-", " → ", ". ", "\",\"", " and ");
    private static final List<String> NUMBERED = List.of(
            "%d. %s",
            "%d) %s",
            "#%d %s",
            "%d - %s",
            "%d: %s",
            "%d,%s",
            "%d\t%s",
            "| %d | %s |",
            "Card %d: %s",
            "%2$s (%1$d)",
            "%2$s,%1$d",
            "%2$s %1$d");

    /** A row is formatted with a position, a card and a note. */
    private record Form(String whole, String row, String separator) {}

    private static final List<Form> FORMS = List.of(
            new Form("%s", "%2$s", " "),
            new Form("%s", "%2$s", "\n"),
            new Form("stack = \"%s\".split()", "%2$s", ", "),
            new Form("%s", "%2$s %3$s", "\n"),
            new Form("%s", "%2$s - %3$s", "\n"),
            new Form("%s", "%2$s (%3$s)", "\n"),
            new Form("%s", "%3$s: %2$s", "\n"),
            new Form("%s", "%1$d %2$s %3$s", "\n"),
            new Form("%s", "%1$d-%2$s", ", "),
            new Form("%s", "%1$d. %3$s %2$s", "\n"),
            new Form("%s", "%2$s is number %1$d", "\n"),
            new Form("%s", "%1$d;%2$s;\"%3$s\"", "\r\n"),
            new Form("Card,Note\n%s", "%2$s,\"%3$s\"", "\n"),
            new Form("Note\tCard\tPosition\n%s", "%3$s\t%2$s\t%1$d", "\n"),
            new Form("Card,Slot\n%s", "%2$s,%1$d", "\n"),
            new Form("| # | Card | Picture |\n|-|-|-|\n%s", "| %1$d | %2$s | %3$s |", "\n"),
            new Form("[%s]", "\"%2$s\"", ","),
            new Form("{%s}", "\"%1$d\": \"%2$s\"", ",\n"),
            new Form("[%s]", "{\"card\": \"%2$s\", \"position\": %1$d, \"note\": \"%3$s\"}", ",\n"),
            new Form("{\"cards\": [%s]}", "{\"face\": \"%2$s\", \"at\": %1$d}", ","),
            new Form("%s", "- card: %2$s\n  at: %1$d", "\n"));
    private static final List<String> TITLES = List.of(
            "",
            "",
            "",
            "",
            "",
            "My stack\n",
            "As taught by Juan\n",
            "Ah, my stack\n",
            "Stack 2\n",
            "52 cards\n",
            "Key card: KD, they say\n",
            "My 3D tricks\n",
            "# AS is missing\n",
            "Posici\uFFFDn\n");
    private static final List<String> NOTES = List.of(
            "owl", "big hat", "boat", "rope", "lamp", "as in a sock", "2 swans", "to do", "K\uFFFDnig", "room 3");
    private static final List<String> SLIPS =
            List.of("1H", "11S", "QX", "1OH", "K", "K?", "K\uFFFD", "D♦", "Joker", "queen of hearst", "quen hearts");

    @Property(seed = "1", tries = 15)
    void anySpellingCaseAndSeparator(@ForAll long seed) {
        Random random = new Random(seed);
        for (Function<Card, String> spelling : SPELLINGS) {
            for (String separator : SEPARATORS) {
                List<Card> order = order(random);
                String text = inAnyCase(order.stream().map(spelling).collect(joining(separator)), random);
                assertReads(text, order);
            }
        }
    }

    @Property(seed = "1", tries = 100)
    void spellingsMixedAndBulleted(@ForAll long seed) {
        Random random = new Random(seed);
        List<Card> order = order(random);
        String bullet = any(List.of("- ", "* ", "• ", "  – "), random);
        assertReads(
                order.stream()
                        .map(card -> bullet + any(SPELLINGS, random).apply(card))
                        .collect(joining("\n")),
                order);
    }

    @Property(seed = "1", tries = 30)
    void runTogether(@ForAll long seed) {
        List<Card> order = order(new Random(seed));
        SPELLINGS
                .subList(0, 7)
                .forEach(spelling -> assertReads(order.stream().map(spelling).collect(joining()), order));
    }

    @Property(seed = "1", tries = 15)
    void numberedInAnyOrder(@ForAll long seed) {
        Random random = new Random(seed);
        for (Function<Card, String> spelling : SPELLINGS) {
            for (String form : NUMBERED) {
                List<Card> order = order(random);
                List<String> lines = numbered(order, form, spelling);
                assertReads(String.join("\n", lines), order);
                Collections.shuffle(lines, random);
                assertReads(String.join("\n", lines), order);
            }
        }
    }

    @Property(seed = "1", tries = 100)
    void numberedOnOneLine(@ForAll long seed) {
        Random random = new Random(seed);
        List<Card> order = order(random);
        assertReads(String.join(" ", numbered(order, "%d. %s", any(SPELLINGS, random))), order);
    }

    @Property(seed = "1", tries = 100)
    void aSheetWithATitleBlankRowsAndNotes(@ForAll long seed) {
        Random random = new Random(seed);
        List<Card> order = order(random);
        String rows = String.join("\r\n,,\r\n", numbered(order, "%d,%s,as in a sock", any(SPELLINGS, random)));
        String text = Character.toString(0xFEFF) + "Stack 2,,\r\n\r\nPosition,Card,Note\r\n" + rows;
        Reading reading = OrderReader.read(text.replace(",", any(List.of(",", ";", "\t"), random)));
        assertThat(reading.cards()).isEqualTo(order);
        assertThat(reading.skipped())
                .hasSize(order.size() + 2)
                .map(Message::toString)
                .contains("Line 4: as in a sock");
    }

    @Property(seed = "1", tries = 100)
    void columnsSideBySide(@ForAll long seed) {
        Random random = new Random(seed);
        List<Card> deck = deck(random);
        List<String> cells = numbered(deck, "%d,%s", any(SPELLINGS, random));
        assertReads(
                IntStream.range(0, 26)
                        .mapToObj(row -> cells.get(row) + ",," + cells.get(row + 26))
                        .collect(joining("\n")),
                deck);
    }

    @Property(seed = "1", tries = 100)
    void aRepeatIsNamedWithTheCardItReplaced(@ForAll long seed) {
        Random random = new Random(seed);
        List<Card> deck = deck(random);
        int second = random.nextInt(1, 52);
        int first = random.nextInt(second);
        Card lost = deck.set(second, deck.get(first));
        String text = deck.stream().map(any(SPELLINGS, random)).collect(joining("\n"));
        assertThatThrownBy(() -> OrderReader.read(text))
                .hasMessage(
                        "The %s appears twice, at positions %d and %d. The %s is missing.",
                        deck.get(first).spoken(), first + 1, second + 1, lost.spoken());
    }

    @Property(seed = "1", tries = 300)
    void aTypoIsNamedWithItsLine(@ForAll long seed, @ForAll boolean withNumbers) {
        Random random = new Random(seed);
        List<String> lines = numbered(order(random), withNumbers ? "%d. %s" : "%2$s", Card::toString);
        String typo = any(
                List.of("1H", "11S", "QX", "1OH", "KK", "QHH", "1♠", "Q", "queen of hearst", "quen hearts", "AS2H1D"),
                random);
        int line = random.nextInt(lines.size()) + 1;
        lines.set(line - 1, (withNumbers ? line + ". " : "") + typo);
        assertThatThrownBy(() -> OrderReader.read(String.join("\n", lines)))
                .hasMessage("Line %d: “%s” is not a card.", line, typo);
    }

    /** Notes and titles are chosen to look like cards and positions, and sometimes one card is spoilt. */
    @Property(seed = "1", tries = 3000)
    void noFormIsEverMisreadInSilence(@ForAll long seed) {
        Random random = new Random(seed);
        List<Card> order = order(random);
        Function<Card, String> spelling = any(SPELLINGS.subList(0, SPELLINGS.size() - 1), random);
        Form form = any(FORMS, random);
        int spoilt = random.nextInt(3 * order.size());
        int first = random.nextInt(2);
        List<String> rows = new ArrayList<>();
        for (Card card : order) {
            String written = rows.size() == spoilt ? any(SLIPS, random) : spelling.apply(card);
            rows.add(form.row.formatted(first + rows.size(), written, any(NOTES, random)));
        }
        if (form.row.contains("%1$d")) {
            Collections.shuffle(rows, random);
        }
        String text = inAnyCase(any(TITLES, random) + form.whole.formatted(String.join(form.separator, rows)), random);

        try {
            assertThat(OrderReader.read(text).cards()).as(text).isEqualTo(order);
        } catch (Refusal refusal) {
            assertThat(refusal.kind()).isEqualTo(Refusal.Kind.AGAINST_RULES);
        }
    }

    private static void assertReads(String text, List<Card> order) {
        assertThat(OrderReader.read(text)).as(text).isEqualTo(new Reading(order, List.of()));
    }

    private static List<String> numbered(List<Card> order, String form, Function<Card, String> spelling) {
        List<String> lines = new ArrayList<>();
        order.forEach(card -> lines.add(form.formatted(lines.size() + 1, spelling.apply(card))));
        return lines;
    }

    private static String inAnyCase(String text, Random random) {
        String lower = text.toLowerCase(Locale.ROOT);
        return any(List.of(text, lower, Words.capitalised(lower), text.toUpperCase(Locale.ROOT)), random);
    }

    private static String symbol(Card card, String symbols) {
        return String.valueOf(symbols.charAt("HCDS".indexOf(card.suit().letter())));
    }

    private static List<Card> order(Random random) {
        return deck(random).subList(0, random.nextInt(4, 53));
    }

    private static List<Card> deck(Random random) {
        List<Card> deck = new ArrayList<>(Card.DECK);
        Collections.shuffle(deck, random);
        return deck;
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
