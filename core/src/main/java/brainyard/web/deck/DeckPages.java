package brainyard.web.deck;

import brainyard.cards.Card;
import brainyard.deck.Plan;
import brainyard.game.Refusal;
import brainyard.player.Decks;
import brainyard.player.KeptDeck;
import brainyard.text.FieldText;
import brainyard.text.Message;
import brainyard.web.http.Fields;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import gg.jte.generated.precompiled.deck.JtelessonGenerated;
import gg.jte.generated.precompiled.deck.JtepageGenerated;
import gg.jte.generated.precompiled.deck.JteshelfGenerated;
import gg.jte.generated.precompiled.deck.drill.JtescreenGenerated;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A device's decks, and each deck's map, lessons and drill. */
public final class DeckPages {
    public record Overview(KeptDeck kept, PracticeForm practice, Optional<Message> error) {}

    public record Learning(KeptDeck kept, List<Integer> positions) {}

    private final Decks decks;

    public DeckPages(Decks decks) {
        this.decks = decks;
    }

    public void mount(Routes routes) {
        routes.get(
                "/decks", request -> Reply.page(request, JteshelfGenerated::render, decks.summaries(request.caller())));
        routes.get("/decks/:id", request -> overview(request, Optional.empty()));
        routes.post("/decks/:id/name", request -> act(request, () -> rename(request)));
        routes.post("/decks/:id/delete", this::delete);
        routes.get("/decks/:id/lessons/:position", this::showLesson);
        routes.post("/decks/:id/lessons/:position", this::saveNotes);
        routes.post("/decks/:id/review", request -> act(request, () -> startDrill(request, new Plan.Review())));
        routes.post("/decks/:id/practice", this::practise);
        routes.get("/decks/:id/drill", this::drill);
        routes.get("/decks/:id/drill/screen", request -> Reply.page(request, JtescreenGenerated::render, own(request)));
        routes.post(
                "/decks/:id/drill/moves",
                request -> Reply.page(request, JtescreenGenerated::render, DeckApi.play(decks, request)));
    }

    private KeptDeck own(Request request) {
        return decks.own(request.caller(), request.path("id"));
    }

    private Reply.Whole overview(Request request, Optional<Message> error) {
        KeptDeck kept = own(request);
        return Reply.page(request, JtepageGenerated::render, new Overview(kept, PracticeForm.of(kept), error));
    }

    /** A refusal is shown on the deck's own page. */
    private Reply act(Request request, Supplier<Reply> action) {
        try {
            return action.get();
        } catch (Refusal refusal) {
            return overview(request, Optional.of(refusal.reason())).withStatusOf(refusal);
        }
    }

    private Reply rename(Request request) {
        String name = request.form().text("name");
        return Reply.redirect(
                DeckWords.address(decks.edit(request.caller(), request.path("id"), deck -> deck.renamed(name))));
    }

    private Reply delete(Request request) {
        decks.delete(request.caller(), request.path("id"));
        return Reply.redirect("/decks");
    }

    private static Plan.Lesson lesson(Request request) {
        return new Plan.Lesson(request.pathNumber("position", FieldText.lessonPosition()));
    }

    private Reply showLesson(Request request) {
        Plan.Lesson lesson = lesson(request);
        KeptDeck kept = own(request);
        return Reply.page(
                request,
                JtelessonGenerated::render,
                new Learning(kept, lesson.positions(kept.deck().order())));
    }

    /** Every way out of a lesson saves its notes first. */
    private Reply saveNotes(Request request) {
        Plan.Lesson lesson = lesson(request);
        Fields form = request.form();
        Optional<Integer> turnTo = form.number("turn", FieldText.lessonPosition());
        Map<Integer, String> notes = new HashMap<>();
        IntStream.rangeClosed(1, Card.DECK.size())
                .forEach(position -> form.first("note" + position).ifPresent(note -> notes.put(position, note)));
        KeptDeck kept = decks.edit(request.caller(), request.path("id"), deck -> deck.noted(notes));
        return form.has("test")
                ? startDrill(request, lesson)
                : Reply.redirect(DeckWords.address(kept)
                        + turnTo.map(position -> "/lessons/" + position).orElse(""));
    }

    private Reply practise(Request request) {
        PracticeForm form = PracticeForm.read(request.form());
        try {
            return startDrill(request, form.plan());
        } catch (Refusal refusal) {
            Overview again = new Overview(own(request), form.refused(refusal.reason()), Optional.empty());
            return Reply.page(request, JtepageGenerated::render, again).withStatusOf(refusal);
        }
    }

    private Reply startDrill(Request request, Plan plan) {
        return Reply.redirect(
                DeckWords.address(decks.startDrill(request.caller(), request.path("id"), plan)) + "/drill");
    }

    private Reply drill(Request request) {
        KeptDeck kept = own(request);
        return kept.study().drill().isPresent()
                ? Reply.page(request, gg.jte.generated.precompiled.deck.drill.JtepageGenerated::render, kept)
                : Reply.redirect(DeckWords.address(kept));
    }
}
