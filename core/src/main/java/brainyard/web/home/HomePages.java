package brainyard.web.home;

import brainyard.game.Refusal;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.NewTable;
import brainyard.text.Message;
import brainyard.web.game.SetupForm;
import brainyard.web.game.TablePage;
import brainyard.web.http.Cost;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import gg.jte.generated.precompiled.home.JtepageGenerated;
import java.util.Optional;

/** The home page, and the set-up form of each game. */
public final class HomePages {
    private final Services services;

    public HomePages(Services services) {
        this.services = services;
    }

    public void mount(Routes routes) {
        routes.get("/", this::home);
        routes.get("/play/:game", request -> show(request, form(request, Optional.empty())));
        routes.post("/play/:game", this::start, Cost.CREATION, Cost.SEARCH);
    }

    private Reply home(Request request) {
        HomePage page = new HomePage(
                services.catalogue(),
                services.players().household(request.device()),
                services.waiting().of(request.device()),
                services.decks().summaries(request.caller()),
                services.clock().instant());
        return Reply.page(request, JtepageGenerated::render, page);
    }

    private Reply start(Request request) {
        Device device = request.deviceOrNew();
        SetupForm form = form(request, Optional.empty());
        try {
            NewTable wanted = services.catalogue().requirePublic(form.toRequest());
            Code code = services.tables().open(device, wanted).code();
            services.players().startedPlaying(device, wanted.players(), request.zone());
            return Reply.redirect(TablePage.address(code));
        } catch (Refusal refusal) {
            return show(request, form(request, Optional.of(refusal.reason()))).withStatusOf(refusal);
        }
    }

    private SetupForm form(Request request, Optional<Message> error) {
        return new SetupForm(
                services.catalogue().named(request.path("game")),
                services.players().household(request.device()),
                request.form(),
                error);
    }

    private static Reply.Whole show(Request request, SetupForm form) {
        return Reply.page(request, gg.jte.generated.precompiled.home.setup.JtepageGenerated::render, form);
    }
}
