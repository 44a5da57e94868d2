package brainyard.order;

import brainyard.cards.Card;
import brainyard.order.Token.Kind;
import brainyard.text.ErrorText;
import java.util.List;
import java.util.Locale;

/** Checks the numbers among cards that are read as they are written. */
final class RowLabels {
    private RowLabels() {}

    /**
     * A number may lead a row, if it counts the rows or is the position of the row's first card. Any other is a doubt,
     * but for the size of a deck, as in "stack[52]".
     */
    static void check(List<Line> lines, Doubt.Judge judge) {
        // Two or three cards beside each number are more likely rival orders, or a card and its note.
        boolean longRows = lines.stream().anyMatch(line -> line.cards().size() > 3);
        int row = 1;
        int position = 1;
        for (Line line : lines) {
            int cards = line.cards().size();
            for (Token token : line.all(Kind.NUMBER)) {
                Line number = line.with(List.of(token));
                boolean leadsRow = cards > 0 && token.equals(line.tokens().get(0));
                boolean isRange = !token.text().matches("\\w+");
                boolean fits = token.number() == position
                        || (token.number() == row && !isRange && (longRows || isCalledARow(token)));
                if (leadsRow && !fits) {
                    judge.skips(number.say(startsAt(position)));
                } else if (!leadsRow && token.number() != Card.DECK.size()) {
                    judge.skips(number.say(ErrorText::orderStrayNumber));
                }
            }
            row += cards > 0 ? 1 : 0;
            position += cards;
        }
    }

    private static Line.Remark startsAt(int position) {
        return (place, quote) -> ErrorText.orderWrongRowLabel(place, position, quote);
    }

    private static boolean isCalledARow(Token number) {
        return Vocabulary.ROW_LABELS.contains(number.gap().strip().toLowerCase(Locale.ROOT));
    }
}
