package brainyard.web.progress;

import brainyard.player.Decks;
import brainyard.player.Histories;
import brainyard.player.KeptDeck;
import brainyard.player.Players;
import brainyard.progress.Excerpt;
import brainyard.progress.Ladder;
import brainyard.progress.Level;
import brainyard.store.Player;
import brainyard.store.PlayerStore;
import brainyard.table.Device;
import brainyard.table.NewTable;
import brainyard.table.Tables;
import brainyard.web.guess.Loci;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.http.Services;
import brainyard.web.shell.Catalogue;
import brainyard.web.shell.Html;
import brainyard.web.table.TablePage;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/** A player's progress, the review of one of their games, and the way into training. */
public final class ProgressPages {
    /** Reads as much of a player's history as one page needs. */
    private interface Reading {
        Future<Excerpt> of(String playerId);
    }

    private final Players players;
    private final Histories histories;
    private final Tables tables;
    private final Decks decks;
    private final Catalogue catalogue;
    private final InstantSource clock;

    public ProgressPages(Services services) {
        this.players = services.players();
        this.histories = services.histories();
        this.tables = services.tables();
        this.decks = services.decks();
        this.catalogue = services.catalogue();
        this.clock = services.clock();
    }

    public static String path(Player player) {
        return "/players/" + player.id();
    }

    public void mount(Routes routes) {
        routes.get("/progress").handler(this::firstPlayer);
        routes.get("/players/:id").handler(this::overview);
        routes.get("/players/:id/games").handler(this::games);
        routes.get("/players/:id/games/:code").handler(this::game);
        routes.get("/farm-walk").handler(request -> Reply.page(request, 200, "loci/page.jte", Loci.PLACES));
        routes.post("/train", Cost.CREATION).handler(this::train);
    }

    private void firstPlayer(RoutingContext request) {
        players.household(DeviceCookie.read(request))
                .onComplete(
                        household -> household
                                .foremost()
                                .ifPresentOrElse(
                                        player -> Reply.redirect(request, Future.succeededFuture(path(player))),
                                        () -> Reply.page(request, 200, "progress/nobody.jte", catalogue)),
                        request::fail);
    }

    private void overview(RoutingContext request) {
        show(request, "progress/page.jte", false, id -> histories.read(id, Excerpt::whole));
    }

    private void games(RoutingContext request) {
        show(request, "progress/history-page.jte", false, id -> {
            int page =
                    Requests.number(Requests.query(request, "page"), "The page").orElse(1);
            return histories.readPage(id, page, ProgressPage.GAMES_ON_A_PAGE);
        });
    }

    /** A game that came from a file may have no table here. */
    private void game(RoutingContext request) {
        Reading one = id -> histories.readTable(id, Requests.path(request, "code"), Excerpt::whole);
        Future.succeededFuture()
                .compose(start -> tables.view(Requests.code(request), DeviceCookie.read(request)))
                .onComplete(table -> show(request, "progress/game.jte", table.succeeded(), one));
    }

    private void show(RoutingContext request, String template, boolean tableKept, Reading reading) {
        Device device = DeviceCookie.read(request);
        Future<Player> owner = players.own(device, Requests.path(request, "id"));
        Reply.html(request, 200, owner.compose(player -> {
            ProgressPage.Query query = new ProgressPage.Query(
                    Optional.ofNullable(request.pathParam("code")),
                    Requests.query(request, "like"),
                    request.queryParams().contains("all"),
                    tableKept);
            ZoneId zone = Requests.zone(request, player);
            Future<PlayerStore.Household> household = players.household(device);
            Future<List<KeptDeck>> kept = decks.all(Requests.caller(request))
                    .map(all -> all.stream()
                            .filter(deck -> deck.owner().id().equals(player.id()))
                            .toList());
            Future<Excerpt> excerpt = reading.of(player.id());
            return Future.all(household, kept, excerpt)
                    .map(read -> new ProgressPage(
                            catalogue,
                            household.result().all(),
                            player,
                            excerpt.result(),
                            kept.result(),
                            zone,
                            clock.instant(),
                            query))
                    .compose(page -> request.vertx().executeBlocking(() -> Html.render(template, page), false));
        }));
    }

    /** Starts the named player's next training game, or the one at the level that they chose. */
    private void train(RoutingContext request) {
        Device device = DeviceCookie.readOrIssue(request);
        String name = Requests.field(request, "name").orElse("");
        Optional<Level> chosen =
                Requests.number(Requests.field(request, "level"), "The level").map(Ladder::level);
        Future<Level> level = chosen.map(Future::succeededFuture)
                .orElseGet(() -> players.household(device)
                        .compose(household -> histories.readGame(household.named(name), "guess", Ladder::next)));
        Reply.redirect(
                request,
                level.map(next -> next.settings().asOptions(List.of(), true))
                        .compose(options -> tables.open(device, NewTable.shared("guess", List.of(name), options)))
                        .compose(table -> players.startedPlaying(device, List.of(name), Requests.zone(request))
                                .map(TablePage.address(table.code()))));
    }
}
