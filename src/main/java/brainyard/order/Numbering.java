package brainyard.order;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import brainyard.game.Refusal;
import brainyard.guess.Card;
import brainyard.order.Token.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Puts cards in order: by their numbers if they have them, and otherwise as they are written. */
record Numbering(List<Line> lines, List<Card> cards, Doubt.Judge judge) {
    private record Position(Line line, int number) {}

    List<Card> order() {
        List<Position> positions = all(Kind.NUMBER);
        boolean numbered = positions.size() * 2 > cards.size() && !opensWithALabelledRow();
        List<Card> order = numbered ? byTheirNumbers(positions) : asWritten();
        Map<String, List<Position>> columns = new LinkedHashMap<>();
        for (Position figure : order.equals(cards) ? all(Kind.FIGURE) : List.<Position>of()) {
            columns.computeIfAbsent(figure.line.aside(), name -> new ArrayList<>())
                    .add(figure);
        }
        for (List<Position> column : columns.values()) {
            String sentence = column.get(0).line.say("and the numbers like it could be notes or positions.");
            if (couldBePositions(column, numbered) && judge.counts(new Doubt(Doubt.Kind.POSITIONS, sentence))) {
                return sortedBy(column);
            }
        }
        return order;
    }

    private List<Position> all(Kind kind) {
        return lines.stream()
                .flatMap(line -> line.all(kind).stream().map(token -> new Position(line, token.number())))
                .toList();
    }

    private boolean opensWithALabelledRow() {
        return lines.stream()
                .filter(line -> !line.cards().isEmpty())
                .limit(1)
                .anyMatch(row -> row.cards().size() > 1 && row.all(Kind.NUMBER).size() == 1);
    }

    /** A number may lead a row, if it counts the rows or is the position of the row's first card. */
    private List<Card> asWritten() {
        int row = 1;
        int position = 1;
        for (Line line : lines) {
            int count = line.cards().size();
            for (Token token : line.all(Kind.NUMBER)) {
                Line number = line.with(List.of(token));
                boolean leads = count > 0 && token.equals(line.tokens().get(0));
                boolean countsRows = token.number() == row && token.text().matches("\\w+");
                if (leads && token.number() != position && !countsRows) {
                    judge.skips(number.say("labels cards that start at position " + position + "."));
                } else if (!leads && token.number() != Card.DECK.size()) {
                    judge.skips(number.say("is not a card. If it is a position, give every card its number."));
                }
            }
            row += Math.min(count, 1);
            position += count;
        }
        return cards;
    }

    /** Each number is on the line of its card, unless all of them have lines of their own. */
    private List<Card> byTheirNumbers(List<Position> positions) {
        boolean apart = lines.stream()
                .allMatch(
                        line -> line.cards().isEmpty() || line.all(Kind.NUMBER).isEmpty());
        for (Line line : apart ? List.<Line>of() : lines) {
            int spare = line.all(Kind.NUMBER).size() - line.cards().size();
            line.require(spare >= 0, "has a card without a number. Number every card, or none.");
            line.require(spare <= 0, "has more numbers than cards. Add the missing card, or take the number out.");
        }
        // A heading such as "4. quine" may hold a card, if no other has its number.
        Set<Integer> taken = positions.stream().map(Position::number).collect(toSet());
        for (Line line : lines) {
            Token first = line.tokens().get(0);
            boolean numbered = !line.isAside() && first.is(Kind.FIGURE) && first.number() <= cards.size() + 1;
            if (numbered && !taken.contains(first.number())) {
                judge.skips(line.say("is not a card."));
            }
        }
        return sortedBy(positions);
    }

    /** Most cards would have a number of their own, and they do not rise anyway. */
    private boolean couldBePositions(List<Position> column, boolean numbered) {
        List<Integer> numbers = column.stream().map(Position::number).toList();
        int highest = numbered ? cards.size() : Integer.MAX_VALUE;
        return numbers.stream().filter(number -> number <= highest).distinct().count() * 4 > cards.size() * 3L
                && !numbers.stream().sorted().toList().equals(numbers);
    }

    /** Refuses numbers that do not run from 0 or 1, with one for each card. */
    private List<Card> sortedBy(List<Position> positions) {
        List<Position> sorted =
                positions.stream().sorted(comparing(Position::number)).toList();
        int next = Math.min(sorted.get(0).number, 1);
        for (Position each : sorted) {
            each.line.require(each.number >= next, "repeats the number " + each.number + ".");
            each.line.require(each.number <= next, "comes after a gap: no card is numbered " + next++ + ".");
        }
        if (sorted.size() != cards.size()) {
            throw Refusal.againstRules("There are %d positions for %d cards.".formatted(sorted.size(), cards.size()));
        }
        Map<Integer, Card> byNumber = new TreeMap<>();
        positions.forEach(each -> byNumber.put(each.number, cards.get(byNumber.size())));
        return List.copyOf(byNumber.values());
    }
}
