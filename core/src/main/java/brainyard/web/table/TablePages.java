package brainyard.web.table;

import brainyard.game.Refusal;
import brainyard.game.TableEvent;
import brainyard.household.Household;
import brainyard.household.PlayerRef;
import brainyard.progress.History;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.MoveRequest;
import brainyard.table.TableView;
import brainyard.table.Tables;
import brainyard.web.game.GamePages;
import brainyard.web.game.TablePage;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.PlayerFields;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import brainyard.web.shell.Html;
import brainyard.web.shell.SharedLink;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.ext.web.RoutingContext;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A table's page. After a move, and to catch up, the browser fetches just the screen and morphs it in. */
public final class TablePages {
    private static final String SCREEN = "table/screen.jte";

    private final Services services;
    private final Tables tables;

    public TablePages(Services services) {
        this.services = services;
        this.tables = services.tables();
    }

    public void mount(Routes routes) {
        routes.get("/t/:code", Cost.LOOKUP)
                .handler(request -> show(request, tables::view, "table/page.jte"))
                .failureHandler(TablePages::askAgain);
        routes.get("/t/:code/screen", Cost.LOOKUP).handler(request -> show(request, tables::view, SCREEN));
        routes.post("/t/:code/moves", Cost.LOOKUP).handler(this::move);
        routes.post("/t/:code/directions", Cost.LOOKUP).handler(this::direct);
        routes.post("/t/:code/join", Cost.CREATION, Cost.LOOKUP).handler(this::join);
        routes.post("/t/:code/rematch", Cost.CREATION, Cost.LOOKUP, Cost.SEARCH).handler(this::rematch);
        routes.get("/join", Cost.LOOKUP).handler(this::findByCode).failureHandler(TablePages::askAgain);
    }

    private void move(RoutingContext request) {
        MoveRequest move = Requests.json(request, MoveRequest.class);
        show(request, (code, device) -> tables.play(code, device, move), SCREEN);
    }

    private void direct(RoutingContext request) {
        TableEvent event = Requests.json(request, TableEvent.class);
        show(request, (code, device) -> tables.direct(code, device, event), SCREEN);
    }

    private void rematch(RoutingContext request) {
        Future<Code> rematch = tables.rematch(Requests.code(request), DeviceCookie.read(request), Optional.empty());
        Reply.redirect(request, rematch.map(TablePage::address));
    }

    private void findByCode(RoutingContext request) {
        Code code = Code.parseTyped(Requests.query(request, "code").orElse(""));
        Reply.redirect(request, tables.view(code, DeviceCookie.read(request)).map(TablePage.address(code)));
    }

    private static void askAgain(RoutingContext request) {
        if (request.failure() instanceof Refusal refusal && refusal.kind() == Refusal.Kind.UNKNOWN) {
            Reply.pageNow(
                    request, 404, "table/wrong-code.jte", request.request().getParam("code", ""));
        } else {
            request.next();
        }
    }

    /** If the table has closed meanwhile, or the device has had a seat, the table's own page says so. */
    private void join(RoutingContext request) {
        Device device = DeviceCookie.readOrIssue(request);
        Code code = Requests.code(request);
        MultiMap fields = request.request().formAttributes();
        PlayerRef player =
                PlayerFields.typed(fields, Requests.field(request, "name").orElse(""), 0);
        Future<?> joined = tables.join(code, device, player, new TableEvent.Join(Optional.of(fields.getAll("option"))))
                .compose(table -> services.players().startedPlaying(device, List.of(player), Requests.zone(request)));
        Reply.redirect(
                request,
                joined.map(TablePage.address(code))
                        .recover(failure -> tables.view(code, device)
                                .compose(table -> failure instanceof Refusal && !mayJoin(table)
                                        ? Future.succeededFuture(TablePage.address(code))
                                        : Future.failedFuture(failure))));
    }

    private static boolean mayJoin(TableView<?> table) {
        return table.open() && !table.seated() && !table.seatLost();
    }

    private void show(RoutingContext request, BiFunction<Code, Device, Future<TableView<?>>> action, String template) {
        ZoneId zone = Requests.zone(request).orElseGet(ZoneId::systemDefault);
        SharedLink site = services.addresses().to("", request);
        Device device = DeviceCookie.read(request);
        Future<TableView<?>> view =
                action.apply(Requests.code(request), device).compose(table -> noteIfResult(table, device));
        Reply.html(
                request,
                200,
                view.compose(table -> household(table, device)
                        .compose(household -> render(request, table, history -> {
                            GamePages<?, ?> game = services.catalogue().named(table.game());
                            Instant now = services.clock().instant();
                            return Html.render(
                                    template, TablePage.of(game, table, history, now, zone, site, household));
                        }))));
    }

    /** A result is shown even if it cannot be noted as seen. */
    private Future<TableView<?>> noteIfResult(TableView<?> table, Device device) {
        boolean ownResult = table.finished() && (table.seated() || table.hosted());
        return (ownResult ? tables.noteResultSeen(table.code(), device) : Future.succeededFuture())
                .transform(noted -> Future.succeededFuture(table));
    }

    /** An ending can be long, so it is rendered off the event loop. Only a lone player's needs their history. */
    private Future<String> render(RoutingContext request, TableView<?> table, Function<History, String> page) {
        if (!table.finished()) {
            return Future.succeededFuture(page.apply(History.NONE));
        }
        return table.alone() && table.seated()
                ? services.histories().readGame(table.ownPlayers().get(0), table.game(), page)
                : request.vertx().executeBlocking(() -> page.apply(History.NONE), false);
    }

    private Future<Household> household(TableView<?> table, Device device) {
        return mayJoin(table) || (table.finished() && !table.separate())
                ? services.players().household(device)
                : Future.succeededFuture(Household.NONE);
    }
}
