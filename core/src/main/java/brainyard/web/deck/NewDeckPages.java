package brainyard.web.deck;

import brainyard.deck.KnownOrder;
import brainyard.deck.Order;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.player.Decks;
import brainyard.player.Players;
import brainyard.text.DeckText;
import brainyard.text.Message;
import brainyard.text.Words;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.PlayerFields;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The form that makes a deck. It holds the whole draft, and shows the order as cards before anything is kept. */
public final class NewDeckPages {
    public record Page(DeckDraft draft, List<Player> players) {
        /** The address of the form with a ready-made order filled in, for the same player. */
        public String addressFrom(String source) {
            Optional<String> id = players.stream()
                    .filter(player -> player.name().equals(draft.player()))
                    .map(Player::id)
                    .findFirst();
            return "/decks/new?from=" + source + DeckDraft.forPlayer(id);
        }
    }

    private final Decks decks;
    private final Players players;

    public NewDeckPages(Services services) {
        this.decks = services.decks();
        this.players = services.players();
    }

    public void mount(Routes routes) {
        routes.get("/decks/new").handler(this::begin);
        routes.post("/decks/new", Cost.CREATION).handler(this::submit);
    }

    private void begin(RoutingContext request) {
        Optional<String> from = Requests.query(request, "from");
        Optional<KnownOrder> known = from.flatMap(name -> Words.withSlug(KnownOrder.class, name));
        boolean shuffle = from.equals(Optional.of("shuffle"));
        String text = known.map(KnownOrder::order)
                .or(() -> shuffle ? Optional.of(decks.shuffle()) : Optional.empty())
                .map(Order::toString)
                .or(() -> Requests.query(request, "order"))
                .orElse("");
        String name = known.map(KnownOrder::title).map(Message::toString).orElse(shuffle ? "My shuffle" : "");
        show(
                request,
                200,
                household -> DeckDraft.read(
                        name,
                        Requests.query(request, "player")
                                .flatMap(household::withId)
                                .or(household::foremost)
                                .map(Player::name)
                                .orElse(""),
                        text,
                        false,
                        new DoubtForm(field -> Optional.empty())));
    }

    /** A long text takes too long for the event loop. */
    private void submit(RoutingContext request) {
        request.vertx()
                .executeBlocking(() -> draftIn(request), false)
                .onComplete(draft -> keepOrShow(request, draft), request::fail);
    }

    private static DeckDraft draftIn(RoutingContext request) {
        return DeckDraft.read(
                Requests.field(request, "name").orElse(""),
                Requests.field(request, "player").orElse(""),
                Requests.field(request, "order").orElse(""),
                Requests.field(request, "reversed").isPresent(),
                new DoubtForm(field -> Requests.field(request, field)));
    }

    private void keepOrShow(RoutingContext request, DeckDraft draft) {
        Optional<String> shown = Requests.field(request, "keep");
        if (shown.isEmpty() || draft.order().isEmpty()) {
            show(request, 200, household -> draft);
            return;
        }
        Decks.Caller caller = Requests.creatingCaller(request);
        Reply.afterForm(
                request,
                () -> decks.keep(
                                caller,
                                PlayerFields.typed(request.request().formAttributes(), draft.player(), 0),
                                draft.confirmed(
                                        shown.get(), DeckText.defaultName().toString()))
                        .map(DeckWords::address),
                (status, error) -> show(request, status, household -> draft.refused(Message.of(error))));
    }

    private void show(RoutingContext request, int status, Function<Household, DeckDraft> draft) {
        Reply.page(
                request,
                status,
                "deck/new.jte",
                players.household(DeviceCookie.read(request))
                        .map(household -> new Page(draft.apply(household), household.all())));
    }
}
