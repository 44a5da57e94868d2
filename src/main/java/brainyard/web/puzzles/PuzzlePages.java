package brainyard.web.puzzles;

import brainyard.json.Json;
import brainyard.progress.Days;
import brainyard.progress.Stars;
import brainyard.river.Puzzle;
import brainyard.river.RiverGame;
import brainyard.river.Solution;
import brainyard.river.Source;
import brainyard.shelf.PuzzleLink;
import brainyard.shelf.Shelf;
import brainyard.store.Player;
import brainyard.store.PlayerStore;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.TableView;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.http.Services;
import brainyard.web.shell.Html;
import brainyard.web.table.Company;
import brainyard.web.table.TablePage;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The campaign, the daily puzzle, new and shared puzzles, and the one form that starts a table on any of them. */
public final class PuzzlePages {
    /**
     * The page of all puzzles.
     *
     * @param names who would play alone, and then who would join them in a duel
     */
    public record Hub(List<String> names, Map<Source, Integer> stars, Days dailies) {}

    /**
     * One puzzle, offered to be played.
     *
     * @param source how the form names it
     * @param dailies the player's streak, on a daily puzzle's page
     */
    public record Offer(
            String heading,
            Puzzle puzzle,
            @Nullable Integer par,
            String source,
            List<String> names,
            Optional<Days> dailies) {}

    static final String SHARED = "shared/";
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("EEEE d MMMM uuuu", Locale.ENGLISH);

    private final Services services;

    public PuzzlePages(Services services) {
        this.services = services;
    }

    public void mount(Routes routes) {
        routes.get("/puzzles")
                .handler(request ->
                        Reply.html(request, 200, hub(request).map(hub -> Html.render("puzzles/hub.jte", hub))));
        routes.get("/daily").handler(this::today);
        routes.get("/daily/:date", Cost.SEARCH).handler(this::daily);
        routes.get("/puzzles/" + SHARED + ":word", Cost.SEARCH).handler(this::shared);
        routes.post("/puzzles/play", Cost.CREATION, Cost.SEARCH).handler(this::play);
    }

    private Future<PlayerStore.Household> household(RoutingContext request) {
        return services.players().household(DeviceCookie.read(request));
    }

    /** Who would play alone, if they have played before. */
    private static Optional<Player> soloist(PlayerStore.Household household) {
        return household.named(household.duellists().get(0));
    }

    private static ZoneId zone(RoutingContext request, PlayerStore.Household household) {
        return soloist(household)
                .map(known -> Requests.zone(request, known))
                .or(() -> Requests.zone(request))
                .orElseGet(ZoneId::systemDefault);
    }

    private Future<Hub> hub(RoutingContext request) {
        return household(request).compose(household -> {
            ZoneId zone = zone(request, household);
            return services.histories()
                    .readGame(
                            soloist(household),
                            "river",
                            history -> new Hub(
                                    household.duellists(),
                                    Stars.earned(history),
                                    Stars.dailyDays(
                                            history, zone, services.clock().instant())));
        });
    }

    private void today(RoutingContext request) {
        Reply.redirect(
                request,
                household(request)
                        .map(household ->
                                "/daily/" + LocalDate.ofInstant(services.clock().instant(), zone(request, household))));
    }

    private void daily(RoutingContext request) {
        LocalDate day = Shelf.date(Requests.path(request, "date"));
        offer(
                request,
                services.shelf()
                        .daily(day)
                        .compose(rated -> hub(request)
                                .map(hub -> new Offer(
                                        "The daily puzzle for " + DAY.format(day),
                                        rated.puzzle(),
                                        rated.par(),
                                        Source.daily(day).toString(),
                                        hub.names(),
                                        Optional.of(hub.dailies())))));
    }

    private void shared(RoutingContext request) {
        String word = Requests.path(request, "word");
        Puzzle puzzle = PuzzleLink.read(word);
        offer(
                request,
                services.shelf()
                        .search(() -> Solution.of(puzzle))
                        .compose(solution -> household(request)
                                .map(household -> new Offer(
                                        "Someone made this puzzle for you",
                                        puzzle,
                                        solution.par(),
                                        SHARED + word,
                                        household.duellists(),
                                        Optional.empty()))));
    }

    private static void offer(RoutingContext request, Future<Offer> offer) {
        Reply.html(request, 200, offer.map(page -> Html.render("puzzles/offer.jte", page)));
    }

    /** The form names the players, or else the table whose players are to go on to the puzzle together. */
    private void play(RoutingContext request) {
        Device device = DeviceCookie.readOrIssue(request);
        Optional<Code> table = Requests.field(request, "table").map(Code::parse);
        List<String> names = request.request().formAttributes().getAll("name");
        Company company = Company.of(Requests.field(request, "company"));
        int seats = Requests.number(Requests.field(request, "seats"), "The number of players")
                .orElse(names.size());
        Reply.redirect(
                request,
                options(Requests.field(request, "source").orElse(""))
                        .compose(options -> table.map(
                                        code -> services.tables().rematch(code, device, Optional.of(options)))
                                .orElseGet(() -> services.tables()
                                        .open(
                                                device,
                                                company.table(
                                                        "river",
                                                        names.stream()
                                                                .limit(Math.max(seats, 0))
                                                                .toList(),
                                                        Json.tree(options)))
                                        .map(TableView::code)))
                        .map(TablePage::address));
    }

    private Future<RiverGame.Options> options(String named) {
        if (named.startsWith(SHARED)) {
            return Future.succeededFuture(
                    RiverGame.Options.of(PuzzleLink.read(named.substring(SHARED.length())), Optional.empty()));
        }
        Source source = Source.parse(named);
        return services.shelf().take(source).map(rated -> RiverGame.Options.of(rated.puzzle(), Optional.of(source)));
    }
}
