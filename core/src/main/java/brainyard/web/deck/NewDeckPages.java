package brainyard.web.deck;

import brainyard.deck.Deck;
import brainyard.deck.KnownOrder;
import brainyard.game.Refusal;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerRef;
import brainyard.player.Decks;
import brainyard.player.Players;
import brainyard.text.DeckText;
import brainyard.text.Message;
import brainyard.text.Words;
import brainyard.web.http.Cost;
import brainyard.web.http.Fields;
import brainyard.web.http.PlayerFields;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import brainyard.work.Lane;
import brainyard.work.Turns;
import gg.jte.generated.precompiled.deck.JtenewGenerated;
import java.util.List;
import java.util.Optional;

/** The form that makes a deck. It holds the whole draft, and shows the order as cards before anything is kept. */
public final class NewDeckPages {
    /** The player's id is there if the draft names one whom the device has. */
    public record Page(DeckDraft draft, List<Player> players, Optional<String> playerId) {
        /** The address of the form with a ready-made order filled in, for the same player. */
        public String addressFrom(String source) {
            return "/decks/new?from=" + source + DeckDraft.forPlayer(playerId);
        }
    }

    private final Decks decks;
    private final Players players;
    private final Turns turns;

    public NewDeckPages(Services services) {
        this.decks = services.decks();
        this.players = services.players();
        this.turns = services.turns();
    }

    public void mount(Routes routes) {
        routes.get("/decks/new", this::begin);
        routes.post("/decks/new", this::submit, Cost.CREATION);
    }

    private Reply begin(Request request) {
        Fields query = request.query();
        Optional<KnownOrder> known = Words.withSlug(KnownOrder.class, query.text("from"));
        boolean shuffle = query.text("from").equals("shuffle");
        String text = known.map(order -> order.order().toString())
                .orElseGet(() -> shuffle ? decks.shuffle().toString() : query.text("order"));
        Message name = known.map(KnownOrder::title).orElse(shuffle ? DeckText.shuffleName() : Message.NONE);
        Household household = players.household(request.device());
        String player = household
                .withId(query.text("player"))
                .or(household::foremost)
                .map(chosen -> chosen.name().in(request.language()))
                .orElse("");
        return show(
                request,
                household,
                DeckDraft.read(name.in(request.language()), player, text, false, new DoubtForm(Fields.NONE::first)));
    }

    private Reply submit(Request request) {
        Fields form = request.form();
        DeckDraft draft = turns.in(
                Lane.BRIEF,
                () -> DeckDraft.read(
                        form.text("name"),
                        form.text("player"),
                        form.text("order"),
                        form.has("reversed"),
                        new DoubtForm(form::first)));
        if (!form.has("keep") || draft.order().isEmpty()) {
            return show(request, players.household(request.device()), draft);
        }
        Decks.Caller caller = request.creatingCaller();
        try {
            PlayerRef player = PlayerFields.typed(form, draft.player(), 0);
            Deck deck =
                    draft.confirmed(form.text("keep"), DeckText.defaultName().in(request.language()));
            return Reply.redirect(DeckWords.address(decks.keep(caller, player, deck)));
        } catch (Refusal refusal) {
            return show(request, players.household(caller.device()), draft.refused(refusal.reason()))
                    .withStatusOf(refusal);
        }
    }

    private static Reply.Whole show(Request request, Household household, DeckDraft draft) {
        Optional<String> playerId = household.all().stream()
                .filter(player -> player.name().in(request.language()).equals(draft.player()))
                .map(Player::id)
                .findFirst();
        return Reply.page(request, JtenewGenerated::render, new Page(draft, household.all(), playerId));
    }
}
