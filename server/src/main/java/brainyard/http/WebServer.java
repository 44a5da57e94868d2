package brainyard.http;

import static java.util.Objects.requireNonNull;

import brainyard.live.FairTurns;
import brainyard.live.QuickMoves;
import brainyard.live.RecentResults;
import brainyard.live.TableCache;
import brainyard.live.TableWatchers;
import brainyard.live.Workers;
import brainyard.river.shelf.Shelf;
import brainyard.sql.Database;
import brainyard.sql.Sweeper;
import brainyard.table.Tables;
import brainyard.text.ErrorText;
import brainyard.text.Language;
import brainyard.web.Edition;
import brainyard.web.Site;
import brainyard.web.http.Body;
import brainyard.web.http.Errors;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import brainyard.web.shell.Assets;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import java.time.Clock;
import java.time.Duration;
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

    private final Database database;
    private final Clock clock;
    private final Random random;
    private final Addresses addresses;
    private @Nullable HttpServer http;
    private List<Route> served = List.of();

    public WebServer(Settings settings, Database database, Clock clock, Random random) {

        this.settings = settings;

        this.database = database;
        this.clock = clock;
        this.random = random;
        this.addresses = new Addresses(settings.front());
    }

    /** Loads the templates, the drawings and the campaign, which the first visitor would otherwise wait for. Blocks. */
    public static void warmUp() {
        Errors.page(Language.ENGLISH, new Errors.Page(404, ErrorText.noSuchAddress(), false, List.of()));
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
                .setMaxFormAttributeSize(Body.LARGEST)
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
        Workers workers = new Workers(context);
        TableCache cache = new TableCache(context, workers, database.shared());
        Services services = Site.services(new Edition(
                database,
                cache,
                new FairTurns(),
                RecentResults::new,
                Runtime.getRuntime().maxMemory(),
                clock,
                random));
        Tables tables = services.tables();

        Router router = Router.router(vertx);
        FairShares shares = new FairShares(settings.front(), workers);
        Limiter limiter = new Limiter(settings.limits(), settings.front(), tables, shares);
        Route everything = router.route().handler(new Guards(settings.front()));
        limiter.limit(everything, vertx);
        everything.handler(FormLabel::keepOnlyOnForms);

        Routes routes = Site.routes(services);
        new LinkPages(new PrivateLinks(database), services.players()).mount(routes);
        routes.get("/health", this::health);

        LimitedRouter limited = new LimitedRouter(router, limiter);
        CoreRoutes core = new CoreRoutes(limited, shares, new QuickMoves(tables, cache, database, context), addresses);
        TableWatchers watchers = new TableWatchers(context, workers, tables, cache, database);
        routes.all().forEach(core::mount);
        new TableStreams(tables, watchers, shares, settings.limits().heartbeat()).mount(limited);
        limited.route(HttpMethod.GET, Assets.PATH + ":name", List.of()).handler(AssetFiles::serve);
        Failures.mount(router);
        return router;
    }

    private Reply health(Request request) {
        database.check(clock.instant());
        return Reply.json(request, Map.of("ok", true));
    }
}
