package brainyard.web;

import brainyard.river.RecentSearches;
import brainyard.web.game.Catalogue;
import brainyard.web.guess.GuessPages;
import brainyard.web.river.RiverPages;
import java.util.List;

/** The one list of the games, in the order of the home page. */
public final class AllGames {
    private AllGames() {}

    public static Catalogue catalogue(RecentSearches searches) {
        return new Catalogue(List.of(new RiverPages(searches), new GuessPages()));
    }
}
