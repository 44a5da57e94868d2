package brainyard.web.progress;

import brainyard.game.Refusal;
import brainyard.player.Decks;
import brainyard.player.Histories;
import brainyard.player.KeptDeck;
import brainyard.player.Players;
import brainyard.progress.Excerpt;
import brainyard.progress.History;
import brainyard.progress.Played;
import brainyard.store.Household;
import brainyard.store.Player;
import brainyard.table.Tables;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.http.Services;
import brainyard.web.shell.Catalogue;
import brainyard.web.shell.Html;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Function;

/** A player's progress, the list of their games, and each game in it. */
public final class ProgressPages {
    public record Listing(Subject subject, Excerpt excerpt) {}

    /** A game that came from a file may have no table here. */
    public record Recap(Subject subject, Played<?> game, boolean tableKept) {}

    private static final int GAMES_ON_A_PAGE = 25;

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
    }

    private void firstPlayer(RoutingContext request) {
        players.household(DeviceCookie.read(request))
                .onComplete(
                        household -> household
                                .foremost()
                                .ifPresentOrElse(
                                        player -> Reply.redirect(request, Future.succeededFuture(path(player))),
                                        () -> Reply.pageNow(request, 200, "progress/nobody.jte", catalogue)),
                        request::fail);
    }

    private void overview(RoutingContext request) {
        show(request, "progress/page.jte", subject -> {
            String id = subject.player().id();
            Future<Household> household = players.household(DeviceCookie.read(request));
            Future<History> history = histories.read(id, Function.identity());
            Future<List<KeptDeck>> kept = decks.all(Requests.caller(request));
            return Future.all(household, history, kept)
                    .map(read -> new Overview(
                            subject,
                            household.result().all(),
                            history.result(),
                            kept.result().stream()
                                    .filter(deck -> deck.owner().id().equals(id))
                                    .toList(),
                            Requests.query(request, "like"),
                            request.queryParams().contains("all")));
        });
    }

    private void games(RoutingContext request) {
        show(request, "progress/history-page.jte", subject -> {
            int page =
                    Requests.number(Requests.query(request, "page"), "The page").orElse(1);
            return histories
                    .readPage(subject.player().id(), page, GAMES_ON_A_PAGE)
                    .map(excerpt -> new Listing(subject, excerpt));
        });
    }

    private void game(RoutingContext request) {
        String code = Requests.path(request, "code");
        show(
                request,
                "progress/game.jte",
                subject -> histories
                        .readTable(subject.player().id(), code, history -> history.find(code))
                        .map(found -> found.orElseThrow(
                                () -> new Refusal(Refusal.Kind.UNKNOWN, "This player has no game with that code.")))
                        .compose(game -> tableKept(request).map(kept -> new Recap(subject, game, kept))));
    }

    private Future<Boolean> tableKept(RoutingContext request) {
        return Future.succeededFuture()
                .compose(start -> tables.view(Requests.code(request), DeviceCookie.read(request)))
                .map(true)
                .otherwise(false);
    }

    /** Renders on a worker, since the templates work out their figures from a history of any length. */
    private <T> void show(RoutingContext request, String template, Function<Subject, Future<T>> model) {
        Reply.html(
                request,
                200,
                players.own(DeviceCookie.read(request), Requests.path(request, "id"))
                        .map(player -> new Subject(player, catalogue, Requests.zone(request, player), clock.instant()))
                        .compose(model)
                        .compose(page -> request.vertx().executeBlocking(() -> Html.render(template, page), false)));
    }
}
