package brainyard.web.puzzles;

import brainyard.progress.Days;
import brainyard.progress.Stars;
import brainyard.river.Puzzle;
import brainyard.river.Solution;
import brainyard.river.Source;
import brainyard.shelf.PuzzleLink;
import brainyard.shelf.Shelf;
import brainyard.store.Household;
import brainyard.store.Player;
import brainyard.store.TableStore;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.http.Services;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The page of all puzzles, and the page of a campaign, daily or shared one. */
public final class PuzzlePages {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("EEEE d MMMM uuuu", Locale.ENGLISH);

    private final Services services;

    public PuzzlePages(Services services) {
        this.services = services;
    }

    public void mount(Routes routes) {
        routes.get("/puzzles").handler(request -> Reply.page(request, 200, "puzzles/hub.jte", hub(request)));
        routes.post("/puzzles/soloist").handler(this::chooseSoloist);
        routes.get("/puzzles/campaign/:id").handler(this::campaign);
        routes.get("/daily").handler(this::today);
        routes.get("/daily/:date", Cost.SEARCH).handler(this::daily);
        routes.get("/puzzles/" + PlayForm.SHARED + ":word", Cost.SEARCH).handler(this::shared);
        routes.post("/puzzles/play", Cost.CREATION, Cost.SEARCH).handler(new PlayForm(services)::submit);
    }

    private Future<Household> household(RoutingContext request) {
        return services.players().household(DeviceCookie.read(request));
    }

    private static ZoneId zone(RoutingContext request, Household household) {
        return Hub.soloist(household)
                .map(known -> Requests.zone(request, known))
                .or(() -> Requests.zone(request))
                .orElseGet(ZoneId::systemDefault);
    }

    private Future<Hub> hub(RoutingContext request) {
        return household(request).compose(household -> {
            ZoneId zone = zone(request, household);
            return services.histories()
                    .readGame(
                            Hub.soloist(household),
                            "river",
                            history -> new Hub(
                                    household,
                                    Stars.earned(history),
                                    Stars.dailyDays(
                                            history, zone, services.clock().instant())));
        });
    }

    /** Puts this player first among those who are playing, and keeps the others for a duel. */
    private void chooseSoloist(RoutingContext request) {
        Stream<String> chosen = Requests.field(request, "name").stream();
        Reply.redirect(
                request,
                household(request)
                        .map(household -> Stream.concat(
                                        chosen, household.picked().stream().map(Player::name))
                                .toList())
                        .compose(names -> services.players()
                                .startedPlaying(DeviceCookie.read(request), names, Requests.zone(request)))
                        .map("/puzzles"));
    }

    private void today(RoutingContext request) {
        Reply.redirect(
                request,
                household(request)
                        .map(household ->
                                "/daily/" + LocalDate.ofInstant(services.clock().instant(), zone(request, household))));
    }

    private void campaign(RoutingContext request) {
        Source source = new Source(Source.Kind.CAMPAIGN, Requests.path(request, "id"));
        offer(
                request,
                services.shelf()
                        .take(source)
                        .map(rated ->
                                new Offer.Item("From the campaign", rated.puzzle(), rated.par(), source.toString())),
                Future.succeededFuture(Optional.empty()));
    }

    private void daily(RoutingContext request) {
        LocalDate day = Shelf.date(Requests.path(request, "date"));
        offer(
                request,
                services.shelf()
                        .daily(day)
                        .map(rated -> new Offer.Item(
                                "The daily puzzle for " + DAY.format(day),
                                rated.puzzle(),
                                rated.par(),
                                Source.daily(day).toString())),
                hub(request).map(hub -> Optional.of(hub.dailies())));
    }

    private void shared(RoutingContext request) {
        String word = Requests.path(request, "word");
        Puzzle puzzle = PuzzleLink.read(word);
        offer(
                request,
                services.shelf()
                        .search(() -> new Offer.Item(
                                "Someone made this puzzle for you",
                                puzzle,
                                Solution.of(puzzle).par(),
                                PlayForm.SHARED + word)),
                Future.succeededFuture(Optional.empty()));
    }

    private void offer(RoutingContext request, Future<Offer.Item> item, Future<Optional<Days>> dailies) {
        Future<Household> household = household(request);
        // A table does not remember the link that its puzzle came by.
        Future<List<TableStore.Unfinished>> unfinished =
                item.compose(known -> known.source().startsWith(PlayForm.SHARED)
                        ? Future.succeededFuture(List.of())
                        : services.tables().unfinished(DeviceCookie.peek(request)));
        Reply.page(
                request,
                200,
                "puzzles/offer.jte",
                Future.all(item, dailies, household, unfinished)
                        .map(read -> new Offer(
                                item.result(), household.result().duellists(), unfinished.result(), dailies.result())));
    }
}
