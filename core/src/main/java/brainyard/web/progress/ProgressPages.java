package brainyard.web.progress;

import brainyard.game.Refusal;
import brainyard.household.Household;
import brainyard.player.DeckSummary;
import brainyard.player.Decks;
import brainyard.player.Histories;
import brainyard.player.Players;
import brainyard.progress.Excerpt;
import brainyard.progress.PlayedGame;
import brainyard.table.Tables;
import brainyard.web.game.Catalogue;
import brainyard.web.game.PlayerProgress;
import brainyard.web.game.Subject;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import brainyard.web.shell.Html;
import brainyard.web.shell.PlayerPaths;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A player's progress, the list of their games, and each game in it. */
public final class ProgressPages {
    public record Listing(Subject subject, Excerpt excerpt) {}

    /** A game that came from a file may have no table here. */
    public record Recap(Subject subject, PlayedGame<?> game, boolean tableKept) {}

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
                                        player ->
                                                Reply.redirect(request, Future.succeededFuture(PlayerPaths.of(player))),
                                        () -> Reply.pageNow(request, 200, "progress/nobody.jte", catalogue)),
                        request::fail);
    }

    private void overview(RoutingContext request) {
        Map<String, String> query = new HashMap<>();
        request.queryParams().forEach(query::putIfAbsent);
        show(request, subject -> {
            String id = subject.player().id();
            Future<Household> household = players.household(DeviceCookie.read(request));
            Future<List<DeckSummary>> own = decks.summaries(Requests.caller(request))
                    .map(all -> all.stream()
                            .filter(deck -> deck.owner().id().equals(id))
                            .toList());
            Future<List<LocalDate>> drillDays = decks.earlierDrillDays(subject.player());
            return Future.all(household, own, drillDays)
                    .compose(read -> histories.read(
                            id,
                            history -> Html.render(
                                    "progress/page.jte",
                                    new PlayerProgress(
                                            subject,
                                            household.result().all(),
                                            history,
                                            own.result(),
                                            drillDays.result(),
                                            query))));
        });
    }

    private void games(RoutingContext request) {
        show(request, subject -> {
            int page =
                    Requests.number(Requests.query(request, "page"), "The page").orElse(1);
            return histories.readPage(
                    subject.player().id(),
                    page,
                    GAMES_ON_A_PAGE,
                    excerpt -> Html.render("progress/history-page.jte", new Listing(subject, excerpt)));
        });
    }

    private void game(RoutingContext request) {
        String code = Requests.path(request, "code");
        show(
                request,
                subject -> tableKept(request)
                        .compose(kept -> histories.readTable(subject.player().id(), code, history -> {
                            PlayedGame<?> game = history.find(code)
                                    .orElseThrow(() -> new Refusal(
                                            Refusal.Kind.UNKNOWN, "This player has no game with that code."));
                            return Html.render("progress/game.jte", new Recap(subject, game, kept));
                        })));
    }

    private Future<Boolean> tableKept(RoutingContext request) {
        return Future.succeededFuture()
                .compose(start -> tables.view(Requests.code(request), DeviceCookie.read(request)))
                .map(true)
                .otherwise(false);
    }

    private void show(RoutingContext request, Function<Subject, Future<String>> page) {
        Reply.html(
                request,
                200,
                players.own(DeviceCookie.read(request), Requests.path(request, "id"))
                        .map(player -> new Subject(player, catalogue, Requests.zone(request, player), clock.instant()))
                        .compose(page));
    }
}
