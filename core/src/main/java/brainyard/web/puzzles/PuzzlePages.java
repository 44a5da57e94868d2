package brainyard.web.puzzles;

import brainyard.household.Household;
import brainyard.household.PlayerRef;
import brainyard.progress.Days;
import brainyard.river.Puzzle;
import brainyard.river.Solution;
import brainyard.river.Source;
import brainyard.river.progress.Stars;
import brainyard.river.shelf.PuzzleLink;
import brainyard.river.shelf.Shelf;
import brainyard.store.TableListStore;
import brainyard.text.Message;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.PlayerFields;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The page of all puzzles, and the page of a campaign, daily or shared one. */
public final class PuzzlePages {
    private static final String GUESSED = "today";
    private static final String OFFER = "puzzles/offer.jte";
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("EEEE d MMMM uuuu", Locale.ENGLISH);

    private final Services services;

    public PuzzlePages(Services services) {
        this.services = services;
    }

    public void mount(Routes routes) {
        routes.get("/puzzles")
                .handler(request -> Reply.page(
                        request,
                        200,
                        "puzzles/hub.jte",
                        household(request).compose(household -> hub(request, household))));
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
        return household
                .soloist()
                .map(known -> Requests.zone(request, known))
                .or(() -> Requests.zone(request))
                .orElseGet(ZoneId::systemDefault);
    }

    private Future<Hub> hub(RoutingContext request, Household household) {
        ZoneId zone = zone(request, household);
        Instant now = services.clock().instant();
        return services.histories()
                .readGame(
                        household.soloist(),
                        "river",
                        history -> new Hub(household, Stars.earned(history), Stars.dailyDays(history, zone, now)));
    }

    /** Puts this player first among those who are playing, and keeps the others for a duel. */
    private void chooseSoloist(RoutingContext request) {
        Stream<PlayerRef> chosen = Stream.of(PlayerFields.onlyChosen(request));
        Reply.redirect(
                request,
                household(request)
                        .map(household -> Stream.concat(
                                        chosen,
                                        household.picked().stream().map(player -> new PlayerRef.Known(player.id())))
                                .toList())
                        .compose(players -> services.players()
                                .startedPlaying(DeviceCookie.read(request), players, Requests.zone(request)))
                        .map("/puzzles"));
    }

    /** Until the browser has said where it is, the day is a guess, which the page then checks. */
    private void today(RoutingContext request) {
        String guessed = Requests.zone(request).isPresent() ? "" : "?" + GUESSED;
        Reply.redirect(
                request,
                household(request)
                        .map(household -> "/daily/"
                                + LocalDate.ofInstant(services.clock().instant(), zone(request, household)) + guessed));
    }

    private void campaign(RoutingContext request) {
        offer(request, "From the campaign", new Source(Source.Kind.CAMPAIGN, Requests.path(request, "id")));
    }

    private void daily(RoutingContext request) {
        if (request.queryParams().contains(GUESSED) && Requests.zone(request).isPresent()) {
            today(request);
            return;
        }
        LocalDate day = Shelf.date(Requests.path(request, "date"));
        offer(request, "The daily puzzle for " + DAY.format(day), Source.daily(day));
    }

    private void offer(RoutingContext request, String heading, Source source) {
        Future<Shelf.Rated> rated = services.shelf().take(source);
        Future<Household> household = household(request);
        Future<Optional<Days>> dailies = source.kind() == Source.Kind.DAILY
                ? household.compose(players -> hub(request, players)).map(hub -> Optional.of(hub.dailies()))
                : Future.succeededFuture(Optional.empty());
        Future<Optional<String>> begun = household.compose(players -> services.tables()
                .waitingFor(DeviceCookie.peek(request))
                .map(tables -> players.soloist()
                        .flatMap(soloist -> PlayForm.begun(tables, source)
                                .filter(table -> table.playerIds().contains(soloist.id()))
                                .map(TableListStore.Waiting::code)
                                .findFirst())));
        Reply.page(
                request,
                200,
                OFFER,
                Future.all(rated, household, dailies, begun)
                        .map(read -> new Offer(
                                Message.of(heading),
                                rated.result().puzzle(),
                                rated.result().par(),
                                source.toString(),
                                household.result(),
                                begun.result(),
                                dailies.result())));
    }

    private void shared(RoutingContext request) {
        String word = Requests.path(request, "word");
        Puzzle puzzle = PuzzleLink.read(word);
        Reply.page(
                request,
                200,
                OFFER,
                services.shelf()
                        .search(
                                puzzle.cast().size(),
                                () -> Solution.of(services.shelf().solver(puzzle)))
                        .compose(solution -> household(request)
                                .map(household -> new Offer(
                                        Message.verbatim("Someone made this puzzle for you"),
                                        puzzle,
                                        solution.par(),
                                        PlayForm.SHARED + word,
                                        household,
                                        Optional.empty(),
                                        Optional.empty()))));
    }
}
