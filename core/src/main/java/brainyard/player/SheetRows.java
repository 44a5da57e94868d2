package brainyard.player;

import brainyard.game.Result;
import java.util.List;

/** How one game's results are written in the CSV export. */
public interface SheetRows<R extends Result> {
    /** A row being filled in. A cell keeps its value from one row to the next, so what rows share is set once. */
    interface Row {
        /** For a number, a truth value, or a word or card of the game's own, which is written as it is. */
        Row with(String column, Object value);

        /** For anything that a player may have typed, which a spreadsheet must not take for more than text. */
        Row withText(String column, String typed);

        /** Adds the row to the file. */
        void write();
    }

    Class<R> resultType();

    /** The headings of the cells that it fills. Games that mean the same by one share its column. */
    List<String> columns();

    /** The row has its player, game, table and time already. */
    void write(R result, Row row);
}
