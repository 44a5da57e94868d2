package brainyard.order;

import static java.util.Comparator.comparingInt;

import brainyard.game.Refusal;
import brainyard.guess.Card;
import brainyard.order.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Puts cards in order: by their numbers if they have them, and otherwise as they are written. */
final class Numbering {
    private record Position(Line line, int number) {}

    private Numbering() {}

    /** Every row must have entries, and no typo among them. */
    static List<Card> order(List<Row> rows) {
        boolean namedTwice = rows.stream().allMatch(Numbering::namesOneCardTwice) && rows.size() > 1;
        List<Card> cards = rows.stream()
                .flatMap(row -> row.cards().stream().skip(namedTwice ? 1 : 0))
                .toList();
        List<Position> positions = rows.stream()
                .flatMap(row -> row.numbers().map(number -> new Position(row.line(), number.number())))
                .toList();
        if (positions.isEmpty() || (!namedTwice && numbersOnlyLabelRows(rows))) {
            requireRangesInPlace(rows);
            return cards;
        }
        if (positions.size() != cards.size() || !(eachRowIsBalanced(rows, namedTwice) || numbersHeadCards(rows))) {
            throw mismatch(rows, positions.size() * 2 > cards.size());
        }
        requireOneToLast(positions);
        return IntStream.range(0, cards.size())
                .boxed()
                .sorted(comparingInt(index -> positions.get(index).number()))
                .map(cards::get)
                .toList();
    }

    /** A sheet with a column of short names and another of long ones: "4C, four of clubs". */
    private static boolean namesOneCardTwice(Row row) {
        List<Card> cards = row.cards();
        return cards.size() == 2 && cards.get(0).equals(cards.get(1));
    }

    /** Rows of several cards, each led by its own number or by the position of its first card. */
    private static boolean numbersOnlyLabelRows(List<Row> rows) {
        List<Integer> labels = new ArrayList<>();
        List<Integer> firstPositions = new ArrayList<>();
        int position = 1;
        for (Row row : rows) {
            Token label = row.entries().get(0);
            if (!label.is(Kind.NUMBER)
                    || row.numbers().count() > 1
                    || row.cards().isEmpty()) {
                return false;
            }
            labels.add(label.number());
            firstPositions.add(position);
            position += row.cards().size();
        }
        boolean countRows =
                labels.equals(IntStream.rangeClosed(1, rows.size()).boxed().toList())
                        && rows.stream().allMatch(row -> row.cards().size() > 1);
        return countRows || labels.equals(firstPositions);
    }

    /** A range that is out of step with the cards before it shows a lost card, or lines that have been moved. */
    private static void requireRangesInPlace(List<Row> rows) {
        int position = 1;
        for (Row row : rows) {
            // Before a lone card, "2-1" is more likely a pile and a place in it.
            boolean ranged = !row.range().isEmpty() && row.cards().size() > 1;
            if (ranged && row.range().get(0).number() != position) {
                throw row.line()
                        .refuse(
                                Token.textOf(row.range()),
                                "labels cards that start at position %d. Put the lines in order, and count the cards above."
                                        .formatted(position));
            }
            position += row.cards().size();
        }
    }

    private static boolean eachRowIsBalanced(List<Row> rows, boolean namedTwice) {
        return rows.stream()
                .allMatch(row ->
                        row.numbers().count() == (namedTwice ? 1 : row.cards().size()));
    }

    /** Lines of numbers, each above a line of as many cards. */
    private static boolean numbersHeadCards(List<Row> rows) {
        return rows.size() % 2 == 0
                && IntStream.range(0, rows.size() / 2).allMatch(pair -> {
                    Row above = rows.get(2 * pair);
                    Row below = rows.get(2 * pair + 1);
                    return above.cards().isEmpty()
                            && above.numbers().count() == below.cards().size();
                });
    }

    private static Refusal mismatch(List<Row> rows, boolean mostlyNumbered) {
        Row row = rows.stream()
                .filter(each ->
                        each.numbers().count() != (mostlyNumbered ? each.cards().size() : 0))
                .findFirst()
                .orElse(rows.get(0));
        List<Token> numbers = row.numbers().toList();
        if (!mostlyNumbered && !numbers.isEmpty()) {
            return row.line()
                    .refuse(numbers.get(0).text(), "is not a card. If it is a position, give every card its number.");
        }
        return row.line()
                .refuse(
                        row.line().text(),
                        numbers.size() < row.cards().size()
                                ? "has a card without a number. Number every card, or none."
                                : "has more numbers than cards. Add the missing card, or take the extra number out.");
    }

    private static void requireOneToLast(List<Position> positions) {
        List<Position> sorted =
                positions.stream().sorted(comparingInt(Position::number)).toList();
        if (sorted.get(0).number() == 0) {
            throw Refusal.againstRules(sorted.get(0).line().cite("a card is numbered 0. Number the cards from 1."));
        }
        for (int index = 1; index < sorted.size(); index++) {
            if (sorted.get(index).number() == sorted.get(index - 1).number()) {
                throw repeated(sorted.get(index - 1), sorted.get(index));
            }
        }
        for (int number = 1; number <= sorted.size(); number++) {
            Position next = sorted.get(number - 1);
            if (next.number() != number) {
                throw Refusal.againstRules(
                        "No card is numbered %d: the next is %d, on line %d. Number the cards from 1, without gaps."
                                .formatted(number, next.number(), next.line().number()));
            }
        }
    }

    private static Refusal repeated(Position first, Position second) {
        String where = first.line().equals(second.line())
                ? "line " + first.line().number()
                : "lines %d and %d"
                        .formatted(first.line().number(), second.line().number());
        return Refusal.againstRules("Two cards are numbered %d, on %s. Give each its own number, or number none."
                .formatted(first.number(), where));
    }
}
