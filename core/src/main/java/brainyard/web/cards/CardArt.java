package brainyard.web.cards;

import brainyard.cards.Rank;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How a card's face is drawn, on a card of 100 by 140. */
public final class CardArt {
    /** Every drawing that a screen with cards can show. */
    public static final List<String> DRAWINGS =
            List.of("hearts", "clubs", "diamonds", "spades", "jack", "queen", "king", "wreath", "sparkle", "crown");

    /** How many pips each row has, for the ranks from 2 to 10. */
    private static final List<List<Integer>> ROWS = List.of(
            List.of(1, 1),
            List.of(1, 2),
            List.of(2, 2),
            List.of(2, 1, 2),
            List.of(3, 3),
            List.of(2, 3, 2),
            List.of(3, 2, 3),
            List.of(3, 3, 3),
            List.of(3, 4, 3));

    private static final int CENTRE_X = 50;
    private static final int CENTRE_Y = 90;
    private static final int FIELD = 80;

    public record Pip(int x, int y, int size) {}

    private CardArt() {}

    /** How many cards lie in a row, and how many rows there are, on a wide screen and on an upright one. */
    public static String pileShape(int positions) {
        int wideRows = positions <= 7 ? 1 : 2;
        int tallRows = positions <= 10 ? 2 : 3;
        int tallColumns = positions > 10 ? 5 : (positions + 1) / 2;
        return "--wide-columns:%d;--wide-rows:%d;--tall-columns:%d;--tall-rows:%d"
                .formatted((positions + wideRows - 1) / wideRows, wideRows, tallColumns, tallRows);
    }

    public static boolean court(Rank rank) {
        return rank.number() > Rank.TEN.number();
    }

    /** Only for the ranks from 2 to 10. */
    public static List<Pip> pips(Rank rank) {
        List<Integer> rows = ROWS.get(rank.number() - 2);
        int across = FIELD / Math.max(2, Collections.max(rows));
        int down = FIELD / rows.size();
        int size = Math.min(30, Math.min(across, down) - 2);
        List<Pip> pips = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row); column++) {
                int x = CENTRE_X + (across * (2 * column + 1 - rows.get(row)) - size) / 2;
                int y = CENTRE_Y + (down * (2 * row + 1 - rows.size()) - size) / 2;
                pips.add(new Pip(x, y, size));
            }
        }
        return pips;
    }
}
