package brainyard.web.deck;

import brainyard.cards.Card;
import brainyard.cards.Pile;
import brainyard.deck.Deck;
import brainyard.deck.Order;
import brainyard.game.Refusal;
import brainyard.order.OrderReader;
import brainyard.order.Reading;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/**
 * The form for a new deck, as it stands.
 *
 * @param text the order, as the player wrote it
 * @param questions the doubts about the text, of which only the last can be unanswered
 * @param fault why the text is not an order, or why the deck was not kept
 */
public record DeckDraft(
        String name,
        String player,
        String text,
        boolean reversed,
        List<DoubtForm.Question> questions,
        Optional<Order> order,
        List<Message> skipped,
        Optional<Message> fault) {

    static DeckDraft read(String name, String player, String text, boolean reversed, DoubtForm doubts) {
        Optional<Reading> reading = Optional.empty();
        Optional<Message> fault = Optional.empty();
        try {
            reading = text.isBlank() ? Optional.empty() : Optional.of(OrderReader.read(text, doubts));
        } catch (Refusal refusal) {
            fault = Optional.of(refusal.reason());
        }
        Optional<Order> order =
                reading.map(read -> new Order(read.cards())).map(written -> reversed ? written.reversed() : written);
        List<Message> skipped = reading.map(Reading::skipped).orElse(List.of());
        return new DeckDraft(name, player, text, reversed, doubts.questions(), order, skipped, fault);
    }

    /** Whether the reading waits for the player's answer. */
    public boolean inDoubt() {
        return questions.stream().anyMatch(question -> question.answer().isEmpty());
    }

    /** The address of the form with these cards filled in, for the player with this id. */
    public static String address(List<Card> cards, Optional<String> player) {
        return "/decks/new?order=" + URLEncoder.encode(new Pile(cards).toString(), StandardCharsets.UTF_8)
                + forPlayer(player);
    }

    static String forPlayer(Optional<String> id) {
        return id.map("&player="::concat).orElse("");
    }

    public DeckDraft refused(Message reason) {
        return new DeckDraft(name, player, text, reversed, questions, order, skipped, Optional.of(reason));
    }

    /** The deck, provided that its order is the one that the player was last shown. The fallback is for a blank name. */
    public Deck confirmed(String shown, String fallbackName) {
        Order seen = order.filter(read -> read.toString().equals(shown))
                .orElseThrow(() -> new Refusal(Refusal.Kind.CONFLICT, ErrorText.orderChanged()));
        return Deck.of(name.isBlank() ? fallbackName : name, seen);
    }
}
