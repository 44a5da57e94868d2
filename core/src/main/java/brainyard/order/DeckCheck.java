package brainyard.order;

import static java.util.stream.Collectors.joining;

import brainyard.cards.Card;
import brainyard.game.Refusal;
import brainyard.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Holds an order to what can be dealt from one deck. */
final class DeckCheck {
    private static final int FEWEST = 4;
    private static final int MOST = Card.DECK.size();
    private static final int MOST_NAMED = 5;

    private DeckCheck() {}

    static void require(List<Card> cards) {
        List<String> faults = new ArrayList<>();
        if (cards.isEmpty()) {
            faults.add("No cards were found. Write them like AS, 10H or queen of clubs.");
        } else if (cards.size() < FEWEST || cards.size() > MOST) {
            faults.add("An order has %d to %d cards, and this one has %d.".formatted(FEWEST, MOST, cards.size()));
        }
        faults.add(repeats(cards));
        if (cards.size() == MOST) {
            faults.add(missing(cards));
        }
        String sentences = String.join(" ", faults).strip();
        if (!sentences.isEmpty()) {
            throw Refusal.againstRules(sentences);
        }
    }

    private static String repeats(List<Card> cards) {
        Map<Card, List<String>> positions = new LinkedHashMap<>();
        for (int index = 0; index < cards.size(); index++) {
            positions
                    .computeIfAbsent(cards.get(index), card -> new ArrayList<>())
                    .add(String.valueOf(index + 1));
        }
        positions.values().removeIf(places -> places.size() == 1);
        String named = positions.entrySet().stream()
                .limit(MOST_NAMED)
                .map(repeat -> repeat(repeat.getKey(), repeat.getValue()))
                .collect(joining(" "));
        int unnamed = positions.size() - MOST_NAMED;
        return unnamed > 0
                ? named + " " + Words.count(unnamed, "more card is", "more cards are") + " repeated."
                : named;
    }

    private static String repeat(Card card, List<String> positions) {
        String times = positions.size() == 2 ? "twice" : positions.size() + " times";
        return "The %s appears %s, at positions %s.".formatted(card.spoken(), times, firstFew(positions));
    }

    private static String missing(List<Card> cards) {
        List<String> missing = Card.missingFrom(cards).stream()
                .map(card -> card.definite().toString())
                .toList();
        return missing.isEmpty()
                ? ""
                : Words.capitalised(firstFew(missing)) + (missing.size() == 1 ? " is" : " are") + " missing.";
    }

    private static String firstFew(List<String> items) {
        return items.size() <= MOST_NAMED
                ? Words.list(items, "and")
                : String.join(", ", items.subList(0, MOST_NAMED)) + " and " + (items.size() - MOST_NAMED) + " more";
    }
}
