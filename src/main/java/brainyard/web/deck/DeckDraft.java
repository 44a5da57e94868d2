package brainyard.web.deck;

import brainyard.deck.Deck;
import brainyard.deck.Order;
import brainyard.game.Refusal;
import brainyard.guess.Card;
import brainyard.guess.Pile;
import brainyard.order.OrderReader;
import brainyard.order.Reading;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/**
 * The form for a new deck, as it stands.
 *
 * @param text the order, as the player wrote it
 * @param fault why the text is not an order, or why the deck was not kept
 */
public record DeckDraft(
        String name,
        String player,
        String text,
        boolean reversed,
        Optional<Order> order,
        List<String> skipped,
        Optional<String> fault) {

    public static DeckDraft read(String name, String player, String text, boolean reversed) {
        DeckDraft unread = new DeckDraft(name, player, text, reversed, Optional.empty(), List.of(), Optional.empty());
        try {
            return text.isBlank() ? unread : unread.showing(OrderReader.read(text));
        } catch (Refusal refusal) {
            return unread.refused(refusal.getMessage());
        }
    }

    private DeckDraft showing(Reading reading) {
        Order written = new Order(reading.cards());
        Optional<Order> shown = Optional.of(reversed ? written.reversed() : written);
        return new DeckDraft(name, player, text, reversed, shown, reading.skipped(), fault);
    }

    /** The address of the form with a ready-made order filled in, for the same player. */
    public String addressFrom(String source) {
        return "/decks/new?from=" + source + (player.isEmpty() ? "" : "&player=" + encode(player));
    }

    /** The address of the form with these cards filled in. */
    public static String address(List<Card> cards, String player) {
        return "/decks/new?order=" + encode(new Pile(cards).toString()) + "&player=" + encode(player);
    }

    private static String encode(String parameter) {
        return URLEncoder.encode(parameter, StandardCharsets.UTF_8);
    }

    public DeckDraft refused(String reason) {
        return new DeckDraft(name, player, text, reversed, order, skipped, Optional.of(reason));
    }

    /** The deck, provided that its order is the one that the player was last shown. */
    public Deck confirmed(String shown) {
        Order seen = order.filter(read -> read.toString().equals(shown))
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.CONFLICT, "The order has changed. Check these cards, then keep the deck."));
        return Deck.of(name.isBlank() ? "My deck" : name, seen);
    }
}
