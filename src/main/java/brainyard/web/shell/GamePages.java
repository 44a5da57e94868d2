package brainyard.web.shell;

import brainyard.game.Game;

/**
 * A game as visitors meet it. Its templates are in the folder named after its id:
 *
 * <ul>
 *   <li>{@code cover}, {@code options} and {@code help}, for the home page and the set-up form;
 *   <li>{@code joining}, what a player can choose when they join;
 *   <li>{@code screen} and {@code props}, the parts of a table's page that do and do not change;
 *   <li>{@code summary} and {@code recap}, a result as a line of a player's history and as a page.
 * </ul>
 *
 * @param usualSeats how many players the set-up form offers first
 */
public record GamePages(Game<?, ?, ?, ?> game, String title, String tagline, int usualSeats) {
    public String id() {
        return game.id();
    }

    public String template(String name) {
        return id() + "/" + name + ".jte";
    }
}
