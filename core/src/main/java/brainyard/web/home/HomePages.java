package brainyard.web.home;

import brainyard.household.Household;
import brainyard.player.DeckSummary;
import brainyard.player.Decks;
import brainyard.player.Players;
import brainyard.store.TableListStore;
import brainyard.table.Device;
import brainyard.table.Tables;
import brainyard.web.game.Catalogue;
import brainyard.web.game.GamePages;
import brainyard.web.game.SetupForm;
import brainyard.web.game.TablePage;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.ext.web.RoutingContext;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;

/** The home page, and the set-up form of each game. */
public final class HomePages {

    private final Tables tables;
    private final Players players;
    private final Decks decks;
    private final Catalogue catalogue;
    private final InstantSource clock;

    public HomePages(Services services) {
        this.tables = services.tables();
        this.players = services.players();
        this.decks = services.decks();
        this.catalogue = services.catalogue();
        this.clock = services.clock();
    }

    public void mount(Routes routes) {
        routes.get("/").handler(this::home);
        routes.get("/play/:game").handler(request -> show(request, 200, Optional.empty()));
        routes.post("/play/:game", Cost.CREATION, Cost.SEARCH).handler(this::start);
    }

    private void home(RoutingContext request) {
        Device device = DeviceCookie.read(request);
        Future<Household> household = players.household(device);
        Future<List<TableListStore.Waiting>> unfinished = tables.waitingFor(device);
        Future<List<DeckSummary>> kept = decks.summaries(Requests.caller(request));
        Reply.page(
                request,
                200,
                "home/page.jte",
                Future.all(household, unfinished, kept)
                        .map(read -> new HomePage(
                                catalogue, household.result(), unfinished.result(), kept.result(), clock.instant())));
    }

    private void start(RoutingContext request) {
        Device device = DeviceCookie.readOrIssue(request);
        GamePages<?, ?> game = game(request);
        Reply.afterForm(
                request,
                () -> players.household(device)
                        .map(household -> new SetupForm(
                                        game, household, request.request().formAttributes(), Optional.empty())
                                .toRequest())
                        .map(catalogue::requirePublic)
                        .compose(wanted -> tables.open(device, wanted)
                                .compose(table -> players.startedPlaying(
                                                device, wanted.players(), Requests.zone(request))
                                        .map(TablePage.address(table.code())))),
                (status, error) -> show(request, status, Optional.of(error)));
    }

    private GamePages<?, ?> game(RoutingContext request) {
        return catalogue.named(Requests.path(request, "game"));
    }

    private void show(RoutingContext request, int status, Optional<String> error) {
        GamePages<?, ?> game = game(request);
        MultiMap fields = error.isPresent() ? request.request().formAttributes() : MultiMap.caseInsensitiveMultiMap();
        Reply.page(
                request,
                status,
                "home/setup/page.jte",
                players.household(DeviceCookie.read(request))
                        .map(household -> new SetupForm(game, household, fields, error)));
    }
}
