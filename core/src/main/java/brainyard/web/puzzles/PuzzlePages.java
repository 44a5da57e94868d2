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
import brainyard.table.Waiting;
import brainyard.text.DateWords;
import brainyard.text.Message;
import brainyard.text.PuzzlesText;
import brainyard.web.http.Cost;
import brainyard.web.http.PlayerFields;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import gg.jte.generated.precompiled.puzzles.JtehubGenerated;
import gg.jte.generated.precompiled.puzzles.JteofferGenerated;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The page of all puzzles, and the page of a campaign, daily or shared one. */
public final class PuzzlePages {
    private static final String GUESSED = "today";

    private final Services services;

    public PuzzlePages(Services services) {
        this.services = services;
    }

    public void mount(Routes routes) {
        routes.get(
                "/puzzles", request -> Reply.page(request, JtehubGenerated::render, hub(request, household(request))));
        routes.post("/puzzles/soloist", this::chooseSoloist);
        routes.get(
                "/puzzles/campaign/:id",
                request -> offer(
                        request, PuzzlesText.offerCampaign(), new Source(Source.Kind.CAMPAIGN, request.path("id"))));
        routes.get("/daily", this::today);
        routes.get("/daily/:date", this::daily, Cost.SEARCH);
        routes.get("/puzzles/" + PlayForm.SHARED + ":word", this::shared, Cost.SEARCH);
        routes.post("/puzzles/play", new PlayForm(services)::submit, Cost.CREATION, Cost.SEARCH);
    }

    private Household household(Request request) {
        return services.players().household(request.device());
    }

    private static ZoneId zone(Request request, Household household) {
        return household.soloist().map(request::zoneOf).or(request::zone).orElseGet(ZoneId::systemDefault);
    }

    private Hub hub(Request request, Household household) {
        ZoneId zone = zone(request, household);
        Instant now = services.clock().instant();
        return services.histories()
                .readGame(
                        household.soloist(),
                        "river",
                        history -> new Hub(household, Stars.earned(history), Stars.dailyDays(history, zone, now)));
    }

    /** Puts this player first among those who are playing, and keeps the others for a duel. */
    private Reply chooseSoloist(Request request) {
        List<PlayerRef> players = new ArrayList<>(List.of(PlayerFields.onlyChosen(request)));
        household(request).picked().forEach(player -> players.add(new PlayerRef.Known(player.id())));
        services.players().startedPlaying(request.device(), players, request.zone());
        return Reply.redirect("/puzzles");
    }

    /** Until the browser has said where it is, the day is a guess, which the page then checks. */
    private Reply today(Request request) {
        LocalDate today = services.clock()
                .instant()
                .atZone(zone(request, household(request)))
                .toLocalDate();
        return Reply.redirect("/daily/" + today + (request.zone().isPresent() ? "" : "?" + GUESSED));
    }

    private Reply daily(Request request) {
        if (request.query().has(GUESSED) && request.zone().isPresent()) {
            return today(request);
        }
        LocalDate day = Shelf.date(request.path("date"));
        return offer(request, PuzzlesText.offerDaily(DateWords.inFull(day)), Source.daily(day));
    }

    private Reply offer(Request request, Message heading, Source source) {
        Shelf.Rated rated = services.shelf().take(source);
        Household household = household(request);
        Optional<Days> dailies = source.kind() == Source.Kind.DAILY
                ? Optional.of(hub(request, household).dailies())
                : Optional.empty();
        Optional<String> begun = household
                .soloist()
                .flatMap(soloist -> PlayForm.begun(services.waiting().of(request.device()), source)
                        .filter(table -> table.playerIds().contains(soloist.id()))
                        .map(Waiting::code)
                        .findFirst());
        return Reply.page(
                request,
                JteofferGenerated::render,
                new Offer(heading, rated.puzzle(), rated.par(), source.toString(), household, begun, dailies));
    }

    private Reply shared(Request request) {
        String word = request.path("word");
        Puzzle puzzle = PuzzleLink.read(word);
        Solution solution = services.shelf().solve(puzzle);
        return Reply.page(
                request,
                JteofferGenerated::render,
                new Offer(
                        PuzzlesText.offerShared(),
                        puzzle,
                        solution.par(),
                        PlayForm.SHARED + word,
                        household(request),
                        Optional.empty(),
                        Optional.empty()));
    }
}
