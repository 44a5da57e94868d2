package brainyard.web.table;

import brainyard.game.Refusal;
import brainyard.game.TableEvent;
import brainyard.household.Household;
import brainyard.household.PlayerRef;
import brainyard.progress.History;
import brainyard.store.StoreFailure;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.MoveRequest;
import brainyard.table.TableView;
import brainyard.table.Tables;
import brainyard.web.game.TablePage;
import brainyard.web.http.Cost;
import brainyard.web.http.PlayerFields;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.http.Template;
import brainyard.web.services.Services;
import brainyard.work.Lane;
import gg.jte.generated.precompiled.table.JtepageGenerated;
import gg.jte.generated.precompiled.table.JtescreenGenerated;
import gg.jte.generated.precompiled.table.JtewrongcodeGenerated;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A table's page. After a move, and to catch up, the browser fetches just the screen and morphs it in. */
public final class TablePages {
    private final Services services;
    private final Tables tables;

    public TablePages(Services services) {
        this.services = services;
        this.tables = services.tables();
    }

    public void mount(Routes routes) {
        routes.post(
                "/t/:code/moves",
                request ->
                        screen(request, tables.play(request.code(), request.device(), request.json(MoveRequest.class))),
                Cost.LOOKUP);
        routes.get(
                "/t/:code/screen",
                request -> screen(request, tables.view(request.code(), request.device())),
                Cost.LOOKUP);
        routes.get("/t/:code", this::page, Cost.LOOKUP);
        routes.post(
                "/t/:code/directions",
                request -> screen(
                        request, tables.direct(request.code(), request.device(), request.json(TableEvent.class))),
                Cost.LOOKUP);
        routes.post("/t/:code/join", this::join, Cost.CREATION, Cost.LOOKUP);
        routes.post("/t/:code/rematch", this::rematch, Cost.CREATION, Cost.LOOKUP, Cost.SEARCH);
        routes.get("/join", this::findByCode, Cost.LOOKUP);
    }

    private Reply page(Request request) {
        return tables.find(request.code(), request.device())
                .map(table -> show(request, table, JtepageGenerated::render))
                .orElseGet(() -> askAgain(request, request.path("code")));
    }

    private Reply findByCode(Request request) {
        String typed = request.query().text("code");
        return tables.find(Code.parseTyped(typed), request.device())
                .map(table -> Reply.redirect(TablePage.address(table.code())))
                .orElseGet(() -> askAgain(request, typed));
    }

    private static Reply askAgain(Request request, String typed) {
        return Reply.page(request, JtewrongcodeGenerated::render, typed).withStatus(404);
    }

    private Reply rematch(Request request) {
        return Reply.redirect(TablePage.address(tables.rematch(request.code(), request.device(), Optional.empty())));
    }

    /** If the table has closed meanwhile, or the device has had a seat, the table's own page says so. */
    private Reply join(Request request) {
        Device device = request.deviceOrNew();
        Code code = request.code();
        PlayerRef player = PlayerFields.typed(request.form(), request.form().text("name"), 0);
        try {
            tables.join(
                    code,
                    device,
                    player,
                    new TableEvent.Join(Optional.of(request.form().all("option"))));
            services.players().startedPlaying(device, List.of(player), request.zone());
        } catch (Refusal refusal) {
            if (mayJoin(tables.view(code, device))) {
                throw refusal;
            }
        }
        return Reply.redirect(TablePage.address(code));
    }

    private static boolean mayJoin(TableView<?> table) {
        return table.open() && !table.seated() && !table.seatLost();
    }

    private Reply screen(Request request, TableView<?> table) {
        return show(request, table, JtescreenGenerated::render);
    }

    /** An ending can be long, and so takes its turn. Only a lone player's needs their history. */
    private Reply show(Request request, TableView<?> table, Template<TablePage<?>> template) {
        boolean needsHousehold = mayJoin(table) || (table.finished() && !table.separate());
        Household household = needsHousehold ? services.players().household(request.device()) : Household.NONE;
        Function<History, Reply> render = history -> Reply.page(
                request,
                template,
                TablePage.of(
                        services.catalogue().named(table.game()),
                        table,
                        history,
                        services.clock().instant(),
                        request.zone().orElseGet(ZoneId::systemDefault),
                        request.client().link(""),
                        household));
        if (!table.finished()) {
            return render.apply(History.NONE);
        }
        if (table.seated() || table.hosted()) {
            noteResultSeen(table.code(), request.device());
        }
        return table.alone() && table.seated()
                ? services.histories().readGame(table.ownPlayers().get(0), table.game(), render)
                : services.turns().in(Lane.BRIEF, () -> render.apply(History.NONE));
    }

    private void noteResultSeen(Code code, Device device) {
        try {
            services.waiting().noteResultSeen(code, device);
        } catch (StoreFailure unsaved) {
            // The result is shown all the same, and stays on the home page until it is next opened.
        }
    }
}
