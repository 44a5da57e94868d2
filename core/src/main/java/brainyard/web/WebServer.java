package brainyard.web;

import static java.util.Objects.requireNonNull;

import brainyard.player.Decks;
import brainyard.player.Exports;
import brainyard.player.Histories;
import brainyard.player.Imports;
import brainyard.player.Players;
import brainyard.river.RecentSearches;
import brainyard.river.shelf.Shelf;
import brainyard.store.Database;
import brainyard.store.Sweeper;
import brainyard.table.Tables;
import brainyard.web.deck.DeckApi;
import brainyard.web.deck.DeckPages;
import brainyard.web.deck.NewDeckPages;
import brainyard.web.game.Catalogue;
import brainyard.web.guess.TrainingPages;
import brainyard.web.home.HomePages;
import brainyard.web.http.Addresses;
import brainyard.web.http.Errors;
import brainyard.web.http.FormLabel;
import brainyard.web.http.Front;
import brainyard.web.http.Guards;
import brainyard.web.http.Limiter;
import brainyard.web.http.Limits;
import brainyard.web.http.Reply;
import brainyard.web.http.Routes;
import brainyard.web.player.ImportPages;
import brainyard.web.player.LinkPages;
import brainyard.web.player.PlayerApi;
import brainyard.web.player.PlayerPages;
import brainyard.web.progress.ProgressPages;
import brainyard.web.puzzles.MakerPages;
import brainyard.web.puzzles.PuzzleApi;
import brainyard.web.puzzles.PuzzlePages;
import brainyard.web.puzzles.ReviewPages;
import brainyard.web.services.Services;
import brainyard.web.shell.Assets;
import brainyard.web.shell.Html;
import brainyard.web.table.TableApi;
import brainyard.web.table.TablePages;
import brainyard.web.table.TableStreams;
import brainyard.work.BulkJobs;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The HTTP server, on one event loop. */
public final class WebServer extends VerticleBase {
    /** Port 0 takes any free port. */
    public record Settings(int port, Front front, Limits limits) {}

    /** Enough for the largest puzzle in the maker, and for a link to it. */
    private static final int MOST_FORM_FIELDS = 4096;

    private static final int LONGEST_ADDRESS = 8192;
    private static final int SMALLEST_COMPRESSED = 1400;
    private static final Duration CLOSING_PATIENCE = Duration.ofSeconds(3);

    private final Settings settings;
    private final Catalogue catalogue;
    private final RecentSearches searches;
    private final Database database;
    private final InstantSource clock;
    private final Random random;
    private final Addresses addresses;
    private @Nullable HttpServer http;
    private List<Route> served = List.of();

    public WebServer(
            Settings settings,
            Catalogue catalogue,
            RecentSearches searches,
            Database database,
            InstantSource clock,
            Random random) {
        this.searches = searches;
        this.settings = settings;
        this.catalogue = catalogue;
        this.database = database;
        this.clock = clock;
        this.random = random;
        this.addresses = new Addresses(settings.front());
    }

    /** Loads the templates, the drawings and the campaign, which the first visitor would otherwise wait for. Blocks. */
    public static void warmUp() {
        Html.render("table/wrong-code.jte", "");
        Shelf.entries();
    }

    @Override
    public Future<?> start() {
        http = vertx.createHttpServer(new HttpServerOptions()
                .setHttp2ClearTextEnabled(false)
                .setPerFrameWebSocketCompressionSupported(false)
                .setPerMessageWebSocketCompressionSupported(false)
                .setIdleTimeout((int) settings.limits().patience().toMillis())
                .setIdleTimeoutUnit(TimeUnit.MILLISECONDS)
                .setMaxFormFields(MOST_FORM_FIELDS)
                .setMaxFormAttributeSize(Routes.LARGEST_BODY)
                .setMaxInitialLineLength(LONGEST_ADDRESS)
                .setCompressionSupported(true)
                .setCompressionContentSizeThreshold(SMALLEST_COMPRESSED));
        Router router = router();
        served = router.getRoutes();
        new Sweeper(database, clock).start(vertx);
        return http.requestHandler(router)
                .listen(settings.port(), settings.front().lan() ? "0.0.0.0" : "127.0.0.1");
    }

    /** Lets the requests in flight finish. */
    @Override
    public Future<?> stop() {
        return requireNonNull(http).shutdown(CLOSING_PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    public int port() {
        return requireNonNull(http).actualPort();
    }

    public Optional<String> addressOnNetwork() {
        return addresses.onNetwork(port());
    }

    /** Everything that is served but HEAD, each written as in "GET /t/:code". */
    public Set<String> routes() {
        return served.stream()
                .filter(route -> route.methods() != null && route.getPath() != null)
                .flatMap(route -> route.methods().stream()
                        .filter(method -> !method.equals(HttpMethod.HEAD))
                        .map(method -> method + " " + route.getPath()))
                .collect(Collectors.toSet());
    }

    private Router router() {
        Tables tables = new Tables(vertx, database, catalogue.games(), clock, random);
        BulkJobs jobs = new BulkJobs(vertx);
        Histories histories = new Histories(database, catalogue.resultTypes(), jobs);
        Services services = new Services(
                catalogue,
                tables,
                new Players(database, tables, jobs),
                histories,
                new Imports(database, catalogue.resultTypes(), catalogue.upgrades(), jobs),
                new Exports(database, histories, catalogue.sheetRows(), jobs),
                new Decks(database, jobs, clock, random),
                new Shelf(vertx, database, searches, clock, random),
                addresses,
                clock,
                settings.limits().heartbeat());
        Router router = Router.router(vertx);
        Limiter limiter = new Limiter(settings.limits(), settings.front(), tables);
        Route everything = router.route().handler(new Guards(settings.front()));
        limiter.limit(everything);
        everything.handler(FormLabel::keepOnlyOnForms);

        // Routes are tried in order, so those of moves come first.
        Routes routes = new Routes(router, limiter);
        new TableApi(services).mount(routes);
        new TablePages(services).mount(routes);
        new TableStreams(services).mount(routes);
        new PlayerApi(services).mount(routes);
        new PuzzleApi(services.shelf()).mount(routes);
        new DeckApi(services).mount(routes);
        new HomePages(services).mount(routes);
        new PlayerPages(services).mount(routes);
        new ImportPages(services).mount(routes);
        new LinkPages(services).mount(routes);
        new ProgressPages(services).mount(routes);
        new TrainingPages(services).mount(routes);
        new PuzzlePages(services).mount(routes);
        new MakerPages(services).mount(routes);
        new ReviewPages(services).mount(routes);
        new NewDeckPages(services).mount(routes);
        new DeckPages(services).mount(routes);
        routes.get(Assets.PATH + ":name").handler(Assets::serve);
        routes.get("/health")
                .handler(request ->
                        Reply.json(request, 200, database.check(clock.instant()).map(Map.of("ok", true))));
        Errors.mount(router);
        return router;
    }
}
