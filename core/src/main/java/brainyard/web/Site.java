package brainyard.web;

import brainyard.player.Decks;
import brainyard.player.ExportReader;
import brainyard.player.Exports;
import brainyard.player.Histories;
import brainyard.player.Imports;
import brainyard.player.Players;
import brainyard.player.ResultReader;
import brainyard.river.RecentSearches;
import brainyard.river.shelf.Shelf;
import brainyard.store.Store;
import brainyard.table.Tables;
import brainyard.table.WaitingTables;
import brainyard.web.deck.DeckApi;
import brainyard.web.deck.DeckPages;
import brainyard.web.deck.NewDeckPages;
import brainyard.web.game.Catalogue;
import brainyard.web.guess.GuessPages;
import brainyard.web.guess.TrainingPages;
import brainyard.web.home.HomePages;
import brainyard.web.http.Routes;
import brainyard.web.player.ImportPages;
import brainyard.web.player.PlayerApi;
import brainyard.web.player.PlayerPages;
import brainyard.web.progress.ProgressPages;
import brainyard.web.puzzles.MakerPages;
import brainyard.web.puzzles.PuzzleApi;
import brainyard.web.puzzles.PuzzlePages;
import brainyard.web.puzzles.ReviewPages;
import brainyard.web.river.RiverPages;
import brainyard.web.services.Services;
import brainyard.web.table.TableApi;
import brainyard.web.table.TablePages;
import brainyard.work.Turns;
import java.util.List;

/** The core, joined up for an edition. */
public final class Site {
    private Site() {}

    /** The one list of the games, in the order of the home page. */
    public static Catalogue catalogue(RecentSearches searches) {
        return new Catalogue(List.of(new RiverPages(searches), new GuessPages()));
    }

    public static Services services(Edition edition) {
        RecentSearches searches = new RecentSearches();
        Catalogue catalogue = catalogue(searches);
        Store store = edition.store();
        Turns turns = edition.turns();
        Tables tables =
                new Tables(store, edition.tables(), turns, catalogue.games(), edition.clock(), edition.random());
        ResultReader results = edition.results().apply(ResultReader.of(catalogue.resultTypes()));
        Histories histories = new Histories(store, results, turns, edition.memory());
        return new Services(
                catalogue,
                tables,
                new WaitingTables(store, turns, catalogue.games()),
                new Players(store, tables, turns, results),
                histories,
                new Imports(
                        store,
                        results,
                        file -> new ExportReader(file, catalogue.resultTypes(), catalogue.upgrades()),
                        turns),
                new Exports(store, histories, catalogue.sheetRows(), turns),
                new Decks(store, turns, edition.clock(), edition.random()),
                new Shelf(store, turns, searches, edition.clock(), edition.random()),
                turns,
                edition.clock());
    }

    /** Routes are tried in order, so those of moves come first. */
    public static Routes routes(Services services) {
        Routes routes = new Routes();
        new TableApi(services).mount(routes);
        new TablePages(services).mount(routes);
        new PlayerApi(services).mount(routes);
        new PuzzleApi(services.shelf()).mount(routes);
        new DeckApi(services).mount(routes);
        new HomePages(services).mount(routes);
        new PlayerPages(services.players()).mount(routes);
        new ImportPages(services.imports()).mount(routes);
        new ProgressPages(services).mount(routes);
        new TrainingPages(services).mount(routes);
        new PuzzlePages(services).mount(routes);
        new MakerPages(services).mount(routes);
        new ReviewPages(services).mount(routes);
        new NewDeckPages(services).mount(routes);
        new DeckPages(services.decks()).mount(routes);
        return routes;
    }
}
