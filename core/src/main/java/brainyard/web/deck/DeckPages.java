package brainyard.web.deck;

import brainyard.cards.Card;
import brainyard.deck.Plan;
import brainyard.player.Decks;
import brainyard.player.KeptDeck;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A device's decks, and each deck's map, lessons and drill. */
public final class DeckPages {
    public record Overview(KeptDeck kept, PracticeForm practice, Optional<String> error) {
        static Overview of(KeptDeck kept, Optional<String> error) {
            return new Overview(kept, PracticeForm.of(kept), error);
        }
    }

    public record Learning(KeptDeck kept, List<Integer> positions) {}

    private final Decks decks;

    public DeckPages(Services services) {
        this.decks = services.decks();
    }

    public void mount(Routes routes) {
        routes.get("/decks")
                .handler(request ->
                        Reply.page(request, 200, "deck/shelf.jte", decks.summaries(Requests.caller(request))));
        routes.get("/decks/:id")
                .handler(request -> overview(request, 200, kept -> Overview.of(kept, Optional.empty())));
        routes.post("/decks/:id/name").handler(this::rename);
        routes.post("/decks/:id/delete")
                .handler(request -> Reply.redirect(
                        request,
                        decks.delete(Requests.caller(request), id(request)).map("/decks")));
        routes.get("/decks/:id/lessons/:position").handler(this::showLesson);
        routes.post("/decks/:id/lessons/:position").handler(this::saveNotes);
        routes.post("/decks/:id/review").handler(request -> act(request, () -> startDrill(request, new Plan.Review())));
        routes.post("/decks/:id/practice").handler(this::practise);
        routes.get("/decks/:id/drill").handler(this::drill);
        routes.get("/decks/:id/drill/screen").handler(request -> screen(request, own(request)));
        routes.post("/decks/:id/drill/moves").handler(request -> screen(request, DeckApi.play(decks, request)));
    }

    private static String id(RoutingContext request) {
        return Requests.path(request, "id");
    }

    private Future<KeptDeck> own(RoutingContext request) {
        return decks.own(Requests.caller(request), id(request));
    }

    private void overview(RoutingContext request, int status, Function<KeptDeck, Overview> page) {
        Reply.page(request, status, "deck/page.jte", own(request).map(page));
    }

    private void act(RoutingContext request, Supplier<Future<String>> action) {
        Reply.afterForm(
                request,
                action,
                (status, error) -> overview(request, status, kept -> Overview.of(kept, Optional.of(error))));
    }

    private void rename(RoutingContext request) {
        String name = Requests.field(request, "name").orElse("");
        act(
                request,
                () -> decks.edit(Requests.caller(request), id(request), deck -> deck.renamed(name))
                        .map(DeckWords::address));
    }

    private static Plan.Lesson lesson(RoutingContext request) {
        return new Plan.Lesson(Requests.pathNumber(request, "position", "The position"));
    }

    private void showLesson(RoutingContext request) {
        Plan.Lesson lesson = lesson(request);
        Future<Learning> learning = own(request)
                .map(kept -> new Learning(kept, lesson.positions(kept.deck().order())));
        Reply.page(request, 200, "deck/lesson.jte", learning);
    }

    /** Every way out of a lesson saves its notes first. */
    private void saveNotes(RoutingContext request) {
        Plan.Lesson lesson = lesson(request);
        Map<Integer, String> notes = new HashMap<>();
        IntStream.rangeClosed(1, Card.DECK.size())
                .forEach(position ->
                        Requests.field(request, "note" + position).ifPresent(note -> notes.put(position, note)));
        Optional<Integer> turnTo = Requests.number(Requests.field(request, "turn"), "The position");
        boolean test = Requests.field(request, "test").isPresent();
        Reply.redirect(
                request,
                decks.edit(Requests.caller(request), id(request), deck -> deck.noted(notes))
                        .compose(kept -> test
                                ? startDrill(request, lesson)
                                : Future.succeededFuture(DeckWords.address(kept)
                                        + turnTo.map(position -> "/lessons/" + position)
                                                .orElse(""))));
    }

    private void practise(RoutingContext request) {
        PracticeForm form = PracticeForm.read(request);
        Reply.afterForm(
                request,
                () -> startDrill(request, form.plan()),
                (status, error) ->
                        overview(request, status, kept -> new Overview(kept, form.refused(error), Optional.empty())));
    }

    private Future<String> startDrill(RoutingContext request, Plan plan) {
        return decks.startDrill(Requests.caller(request), id(request), plan)
                .map(kept -> DeckWords.address(kept) + "/drill");
    }

    private void drill(RoutingContext request) {
        own(request)
                .onComplete(
                        kept -> {
                            if (kept.study().drill().isPresent()) {
                                Reply.pageNow(request, 200, "deck/drill/page.jte", kept);
                            } else {
                                Reply.redirect(request, Future.succeededFuture(DeckWords.address(kept)));
                            }
                        },
                        request::fail);
    }

    private static void screen(RoutingContext request, Future<KeptDeck> deck) {
        Reply.page(request, 200, "deck/drill/screen.jte", deck);
    }
}
