package brainyard.web.progress;

import static java.util.stream.Collectors.toMap;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.player.DeckSummary;
import brainyard.progress.Excerpt;
import brainyard.progress.PlayedGame;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import brainyard.web.game.PlayerProgress;
import brainyard.web.game.Subject;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import brainyard.web.shell.PlayerPaths;
import gg.jte.generated.precompiled.progress.JtegameGenerated;
import gg.jte.generated.precompiled.progress.JtehistorypageGenerated;
import gg.jte.generated.precompiled.progress.JtenobodyGenerated;
import gg.jte.generated.precompiled.progress.JtepageGenerated;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** A player's progress, the list of their games, and each game in it. */
public final class ProgressPages {
    public record Listing(Subject subject, Excerpt excerpt) {}

    /** A game that came from a file may have no table here. */
    public record Recap(Subject subject, PlayedGame<?> game, boolean tableKept) {}

    private static final int GAMES_ON_A_PAGE = 25;

    private final Services services;

    public ProgressPages(Services services) {
        this.services = services;
    }

    public void mount(Routes routes) {
        routes.get("/progress", this::firstPlayer);
        routes.get("/players/:id", this::overview);
        routes.get("/players/:id/games", this::games);
        routes.get("/players/:id/games/:code", this::game);
    }

    private Reply firstPlayer(Request request) {
        return services.players()
                .household(request.device())
                .foremost()
                .map(player -> Reply.redirect(PlayerPaths.of(player)))
                .orElseGet(() -> Reply.page(request, JtenobodyGenerated::render, services.catalogue()));
    }

    private Reply overview(Request request) {
        Subject subject = subject(request);
        String id = subject.player().id();
        List<Player> household = services.players().household(request.device()).all();
        List<DeckSummary> decks = services.decks().summaries(request.caller()).stream()
                .filter(deck -> deck.owner().id().equals(id))
                .toList();
        List<LocalDate> drillDays = services.decks().earlierDrillDays(subject.player());
        Map<String, String> query = request.query().entries().stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (first, later) -> first));
        return services.histories()
                .read(
                        id,
                        history -> Reply.page(
                                request,
                                JtepageGenerated::render,
                                new PlayerProgress(subject, household, history, decks, drillDays, query)));
    }

    private Reply games(Request request) {
        Subject subject = subject(request);
        int page = request.query().number("page", FieldText.page()).orElse(1);
        return services.histories()
                .readPage(
                        subject.player().id(),
                        page,
                        GAMES_ON_A_PAGE,
                        excerpt -> Reply.page(request, JtehistorypageGenerated::render, new Listing(subject, excerpt)));
    }

    private Reply game(Request request) {
        Subject subject = subject(request);
        boolean tableKept = services.tables().exists(request.code());
        return services.histories().readTable(subject.player().id(), request.path("code"), found -> {
            PlayedGame<?> game = found.orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, ErrorText.noSuchResult()));
            return Reply.page(request, JtegameGenerated::render, new Recap(subject, game, tableKept));
        });
    }

    private Subject subject(Request request) {
        Player player = services.players().own(request.device(), request.path("id"));
        return new Subject(
                player,
                services.catalogue(),
                request.zoneOf(player),
                services.clock().instant());
    }
}
