package brainyard.order;

import brainyard.cards.Card;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import brainyard.text.OrderText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Holds an order to what can be dealt from one deck. */
final class DeckCheck {
    private static final int FEWEST = 4;
    private static final int MOST = Card.DECK.size();
    private static final int MOST_NAMED = 5;

    private DeckCheck() {}

    /** The refusal tells every fault, and has the code of the first. */
    static void require(List<Card> cards) {
        List<Message> faults = new ArrayList<>();
        if (cards.isEmpty()) {
            faults.add(ErrorText.orderNoCards());
        } else if (cards.size() < FEWEST || cards.size() > MOST) {
            faults.add(ErrorText.orderSize(cards.size(), FEWEST, MOST));
        }
        faults.addAll(repeats(cards));
        if (faults.isEmpty()) {
            return;
        }
        if (cards.size() == MOST) {
            List<Message> missing =
                    Card.missingFrom(cards).stream().map(Card::definite).toList();
            faults.add(OrderText.missing(firstFew(missing), missing.size()));
        }
        throw Refusal.againstRules(faults.get(0)).retold(Refusal.Kind.AGAINST_RULES, Message.sentences(faults));
    }

    private static List<Message> repeats(List<Card> cards) {
        Map<Card, List<String>> positions = new LinkedHashMap<>();
        for (int index = 0; index < cards.size(); index++) {
            positions
                    .computeIfAbsent(cards.get(index), card -> new ArrayList<>())
                    .add(String.valueOf(index + 1));
        }
        positions.values().removeIf(places -> places.size() == 1);
        Stream<Message> named = positions.entrySet().stream()
                .limit(MOST_NAMED)
                .map(repeat -> repeat(repeat.getKey(), repeat.getValue()));
        int unnamed = positions.size() - MOST_NAMED;
        return unnamed > 0
                ? Stream.concat(named, Stream.of(OrderText.moreRepeated(unnamed)))
                        .toList()
                : named.toList();
    }

    private static Message repeat(Card card, List<String> positions) {
        return ErrorText.orderRepeatedCard(card.spoken(), firstFew(positions), positions.size());
    }

    private static Message firstFew(List<?> items) {
        return items.size() <= MOST_NAMED
                ? Message.allOf(items)
                : OrderText.firstFew(items.size() - MOST_NAMED, Message.series(items.subList(0, MOST_NAMED)));
    }
}
