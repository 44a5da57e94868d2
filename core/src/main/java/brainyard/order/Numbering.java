package brainyard.order;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import brainyard.cards.Card;
import brainyard.game.Refusal;
import brainyard.order.Token.Kind;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Puts cards in order: by their numbers if most have one, and otherwise as they are written. */
record Numbering(List<Line> lines, List<Card> cards, Doubt.Judge judge) {
    private record Position(Line line, int number) {
        /** Every lower number has been met already. */
        void requireToBe(int next) {
            line.require(number >= next, (place, quote) -> ErrorText.orderRepeatedNumber(number, place, quote));
            line.require(number <= next, (place, quote) -> ErrorText.orderGap(next, place, quote));
        }
    }

    List<Card> order() {
        List<Position> positions = all(Kind.NUMBER);
        boolean numbered = positions.size() * 2 > cards.size() && !firstRowSharesOneNumber();
        if (numbered) {
            requireANumberForEachCard();
            askAboutNumberedHeadings(positions);
        } else {
            RowLabels.check(lines, judge);
        }
        List<Card> order = numbered ? sortedBy(positions) : cards;
        // Numbers that move the cards are the positions. Numbers that do not may only count the rows.
        return order.equals(cards)
                ? positionsInNotes(numbered).map(this::sortedBy).orElse(order)
                : order;
    }

    private List<Position> all(Kind kind) {
        return lines.stream()
                .flatMap(line -> line.all(kind).stream().map(token -> new Position(line, token.number())))
                .toList();
    }

    /** In "1. 4C 2H" the number belongs to the row. */
    private boolean firstRowSharesOneNumber() {
        return lines.stream()
                .filter(line -> !line.cards().isEmpty())
                .limit(1)
                .anyMatch(row -> row.cards().size() > 1 && row.all(Kind.NUMBER).size() == 1);
    }

    /** Each number is on the line of its card, unless all of them have lines of their own. */
    private void requireANumberForEachCard() {
        if (lines.stream()
                .allMatch(
                        line -> line.cards().isEmpty() || line.all(Kind.NUMBER).isEmpty())) {
            return;
        }
        for (Line line : lines) {
            int spare = line.all(Kind.NUMBER).size() - line.cards().size();
            line.require(spare >= 0, ErrorText::orderUnnumberedCard);
            line.require(spare <= 0, ErrorText::orderSpareNumber);
        }
    }

    /** "4. quine" looks like a heading, but may be the fourth card if no other has that number. */
    private void askAboutNumberedHeadings(List<Position> positions) {
        Set<Integer> taken = positions.stream().map(Position::number).collect(toSet());
        for (Line line : lines) {
            Token first = line.tokens().get(0);
            boolean numbered = !line.isAside() && first.is(Kind.FIGURE) && first.number() <= cards.size() + 1;
            if (numbered && !taken.contains(first.number())) {
                judge.skips(line.say(ErrorText::orderNotACard));
            }
        }
    }

    /** The first column of numbers in notes that would change the order, and that the writer says is the positions. */
    private Optional<List<Position>> positionsInNotes(boolean numbered) {
        Map<String, List<Position>> columns = all(Kind.FIGURE).stream()
                .collect(groupingBy(figure -> figure.line.aside(), LinkedHashMap::new, toList()));
        // Cards that have numbers already are not doubted for a column of scores.
        int highest = numbered ? cards.size() : Integer.MAX_VALUE;
        for (List<Position> column : columns.values()) {
            Message sentence = column.get(0).line.say(ErrorText::orderNotesOrPositions);
            if (couldReorder(column, highest) && judge.counts(new Doubt(Doubt.Kind.POSITIONS, sentence))) {
                return Optional.of(column);
            }
        }
        return Optional.empty();
    }

    /** More than three cards in four would get a number of their own, and the numbers are not in order already. */
    private boolean couldReorder(List<Position> column, int highest) {
        List<Integer> numbers = column.stream().map(Position::number).toList();
        long different =
                numbers.stream().filter(number -> number <= highest).distinct().count();
        boolean inOrder = numbers.stream().sorted().toList().equals(numbers);
        return different * 4 > cards.size() * 3L && !inOrder;
    }

    /** Refuses numbers that do not run from 0 or 1, with one for each card. */
    private List<Card> sortedBy(List<Position> positions) {
        List<Position> sorted =
                positions.stream().sorted(comparing(Position::number)).toList();
        int first = Math.min(sorted.get(0).number, 1);
        for (int index = 0; index < sorted.size(); index++) {
            sorted.get(index).requireToBe(first + index);
        }
        if (sorted.size() != cards.size()) {
            throw Refusal.againstRules(ErrorText.orderPositionsMismatch(cards.size(), sorted.size()));
        }
        Map<Integer, Card> byNumber = new TreeMap<>();
        for (int index = 0; index < cards.size(); index++) {
            byNumber.put(positions.get(index).number, cards.get(index));
        }
        return List.copyOf(byNumber.values());
    }
}
