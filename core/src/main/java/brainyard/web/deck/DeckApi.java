package brainyard.web.deck;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.cards.Card;
import brainyard.deck.CardRecord;
import brainyard.deck.Deck;
import brainyard.deck.DrillMove;
import brainyard.deck.Order;
import brainyard.deck.Plan;
import brainyard.deck.Strength;
import brainyard.game.InJson;
import brainyard.household.PlayerRef;
import brainyard.json.Json;
import brainyard.order.OrderReader;
import brainyard.order.Reading;
import brainyard.player.Decks;
import brainyard.player.KeptDeck;
import brainyard.web.http.Cost;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import brainyard.work.Lane;
import brainyard.work.Turns;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The JSON routes for decks and their drills. */
public final class DeckApi {
    /** The order is text in any form that a preview takes. */
    @InJson
    record NewDeck(String player, String name, String order) {}

    @InJson
    record Edit(Optional<String> name, Optional<Map<Integer, String>> notes) {}

    @InJson
    record Move(int n, DrillMove move) {}

    @InJson
    record DeckView(String id, String player, String name, int due, List<Cell> cards) {
        record Cell(Card card, String note, Strength strength, int right, int wrong, Optional<LocalDate> due) {}

        static DeckView of(KeptDeck kept) {
            Deck deck = kept.deck();
            List<Cell> cells = IntStream.rangeClosed(1, deck.order().size())
                    .mapToObj(position -> {
                        CardRecord record = deck.record(position);
                        return new Cell(
                                deck.order().at(position),
                                deck.note(position),
                                record.strength(),
                                record.right(),
                                record.wrong(),
                                record.due());
                    })
                    .toList();
            return new DeckView(kept.id(), kept.owner().id(), deck.name(), kept.due(), cells);
        }
    }

    private final Decks decks;
    private final Turns turns;

    public DeckApi(Services services) {
        this.decks = services.decks();
        this.turns = services.turns();
    }

    public void mount(Routes routes) {
        routes.post(
                "/api/decks/preview",
                request -> Reply.json(request, read(new String(request.body().bytes(), UTF_8))));
        routes.post("/api/decks", this::keep, Cost.CREATION);
        routes.get("/api/decks", this::list, Cost.DOWNLOAD);
        routes.get("/api/decks/:id", request -> Reply.json(request, DeckView.of(own(request))));
        routes.patch("/api/decks/:id", this::edit);
        routes.delete("/api/decks/:id", this::delete);
        routes.get(
                "/api/decks/:id/drill",
                request -> Reply.json(request, own(request).drill()));
        routes.post("/api/decks/:id/drill", this::startDrill);
        routes.post(
                "/api/decks/:id/drill/moves",
                request -> Reply.json(request, play(decks, request).drill()));
    }

    static KeptDeck play(Decks decks, Request request) {
        Move sent = request.json(Move.class);
        return decks.play(request.caller(), request.path("id"), sent.n(), sent.move());
    }

    private KeptDeck own(Request request) {
        return decks.own(request.caller(), request.path("id"));
    }

    private Reading read(String order) {
        return turns.in(Lane.BRIEF, () -> OrderReader.read(order));
    }

    private Reply list(Request request) {
        return new Reply.Download(
                Reply.JSON,
                Optional.empty(),
                decks.listAsJson(request.caller(), deck -> Json.write(DeckView.of(deck))));
    }

    private Reply keep(Request request) {
        NewDeck wanted = request.json(NewDeck.class);
        Deck deck = Deck.of(wanted.name(), new Order(read(wanted.order()).cards()));
        return Reply.json(
                        request,
                        DeckView.of(decks.keep(request.creatingCaller(), PlayerRef.typed(wanted.player(), 0), deck)))
                .withStatus(201);
    }

    private Reply edit(Request request) {
        Edit edit = request.json(Edit.class);
        UnaryOperator<Deck> change = deck ->
                deck.renamed(edit.name().orElse(deck.name())).noted(edit.notes().orElse(Map.of()));
        return Reply.json(request, DeckView.of(decks.edit(request.caller(), request.path("id"), change)));
    }

    private Reply delete(Request request) {
        decks.delete(request.caller(), request.path("id"));
        return Reply.json(request, Map.of());
    }

    private Reply startDrill(Request request) {
        return Reply.json(
                request,
                decks.startDrill(request.caller(), request.path("id"), request.json(Plan.class))
                        .drill());
    }
}
