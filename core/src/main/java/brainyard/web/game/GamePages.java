package brainyard.web.game;

import brainyard.game.Game;
import brainyard.game.Result;
import brainyard.player.SheetRows;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.text.Message;
import com.google.gson.JsonObject;
import gg.jte.html.HtmlContent;
import java.util.List;
import java.util.Map;

/**
 * A game as visitors meet it: all that the pages which every game shares need to know of one.
 *
 * @param <V> what a viewer may see of a match
 * @param <R> one seat's result
 */
public interface GamePages<V, R extends Result> {
    /** Where on a player's progress page a panel goes. */
    enum Panel {
        /** Across the page, under its heading. */
        NOTICE,
        ABOVE_DECKS,
        BELOW_DECKS,
        SIDE
    }

    Game<?, ?, ?, V> game();

    Class<V> viewType();

    /** Its results as rows of the CSV export. */
    SheetRows<R> sheetRows();

    Message title();

    Message tagline();

    /** How many players the set-up form offers first. */
    int usualSeats();

    /** The options that only the game's own pages may set, and neither the API nor the set-up form. */
    default List<String> privateOptions() {
        return List.of();
    }

    /** Its picture, on the home page and the set-up form. */
    HtmlContent cover();

    /** The dialog that says how to play. */
    HtmlContent help();

    /** Its own fields of the set-up form. */
    HtmlContent options(SetupForm form);

    /** What a player can choose when they join by code. */
    default HtmlContent joining() {
        return output -> {};
    }

    /** The part of a table's page that changes. */
    HtmlContent screen(TablePage<V> page);

    /** The part that does not. */
    HtmlContent props(TablePage<V> page);

    /** A result as a line of a player's history. */
    HtmlContent summary(R result);

    /** A result as a page. */
    HtmlContent recap(PlayedGame<R> game);

    Map<Panel, HtmlContent> progress(PlayerProgress page);

    /** A result as export version 1 and database format 1 had it, in today's form. It is not checked yet. */
    default JsonObject upgradeFirstFormat(JsonObject result) {
        return result;
    }

    /** Its part of a player's progress in the API. */
    Record totals(History history);

    default String id() {
        return game().id();
    }

    default HtmlContent summaryOf(PlayedGame<?> game) {
        return summary(game.as(sheetRows().resultType()).result());
    }

    default HtmlContent recapOf(PlayedGame<?> game) {
        return recap(game.as(sheetRows().resultType()));
    }
}
