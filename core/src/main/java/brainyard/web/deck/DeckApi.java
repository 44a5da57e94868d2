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
import brainyard.order.OrderReader;
import brainyard.order.Reading;
import brainyard.player.Decks;
import brainyard.player.KeptDeck;
import brainyard.web.http.Cost;
import brainyard.web.http.Download;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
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

    public DeckApi(Services services) {
        this.decks = services.decks();
    }

    public void mount(Routes routes) {
        routes.post("/api/decks/preview").handler(this::preview);
        routes.post("/api/decks", Cost.CREATION).handler(this::keep);
        routes.get("/api/decks", Cost.DOWNLOAD)
                .handler(request -> Download.json(request, decks.listAsJson(Requests.caller(request), DeckView::of)));
        routes.get("/api/decks/:id")
                .handler(request -> Reply.json(request, 200, own(request).map(DeckView::of)));
        routes.patch("/api/decks/:id").handler(this::edit);
        routes.delete("/api/decks/:id")
                .handler(request -> Reply.json(
                        request,
                        200,
                        decks.delete(Requests.caller(request), Requests.path(request, "id"))
                                .map(Map.of())));
        routes.get("/api/decks/:id/drill").handler(request -> drill(request, own(request)));
        routes.post("/api/decks/:id/drill")
                .handler(request -> drill(
                        request,
                        decks.startDrill(
                                Requests.caller(request),
                                Requests.path(request, "id"),
                                Requests.json(request, Plan.class))));
        routes.post("/api/decks/:id/drill/moves").handler(request -> drill(request, play(decks, request)));
    }

    static Future<KeptDeck> play(Decks decks, RoutingContext request) {
        Move sent = Requests.json(request, Move.class);
        return decks.play(Requests.caller(request), Requests.path(request, "id"), sent.n(), sent.move());
    }

    private Future<KeptDeck> own(RoutingContext request) {
        return decks.own(Requests.caller(request), Requests.path(request, "id"));
    }

    private void preview(RoutingContext request) {
        Reply.json(request, 200, read(request, new String(Requests.bytes(request), UTF_8)));
    }

    private void keep(RoutingContext request) {
        NewDeck wanted = Requests.json(request, NewDeck.class);
        Future<KeptDeck> kept = read(request, wanted.order())
                .map(reading -> Deck.of(wanted.name(), new Order(reading.cards())))
                .compose(deck ->
                        decks.keep(Requests.creatingCaller(request), PlayerRef.typed(wanted.player(), 0), deck));
        Reply.json(request, 201, kept.map(DeckView::of));
    }

    /** A long text takes too long for the event loop. */
    private static Future<Reading> read(RoutingContext request, String order) {
        return request.vertx().executeBlocking(() -> OrderReader.read(order), false);
    }

    private void edit(RoutingContext request) {
        Edit edit = Requests.json(request, Edit.class);
        UnaryOperator<Deck> change = deck ->
                deck.renamed(edit.name().orElse(deck.name())).noted(edit.notes().orElse(Map.of()));
        Reply.json(
                request,
                200,
                decks.edit(Requests.caller(request), Requests.path(request, "id"), change)
                        .map(DeckView::of));
    }

    private static void drill(RoutingContext request, Future<KeptDeck> deck) {
        Reply.json(request, 200, deck.map(KeptDeck::drill));
    }
}
