package brainyard.order;

import brainyard.cards.Card;
import brainyard.cards.Rank;
import brainyard.cards.Suit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The English words for cards, and those that are written around them, in lower case. */
final class Vocabulary {
    static final Map<String, Rank> RANKS = meanings(
            Rank.values(),
            "ace a, two deuce 2, three trey 3, four 4, five 5, six 6, seven 7, eight 8, nine 9, ten 10 t, "
                    + "jack j, queen q, king k");
    static final Map<String, Suit> SUITS = meanings(
            Suit.values(), "hearts heart h ♥ ♡ ❤, clubs club c ♣ ♧, diamonds diamond d ♦ ♢, spades spade s ♠ ♤");
    static final String OF = "of";
    static final Set<String> TO = Set.of("to", "through");
    static final Set<String> LINKS = Set.of("the", "and", "then");
    static final Set<String> CARD_LABELS = Set.of("position", "pos", "card", "no");
    static final Set<String> ROW_LABELS = Set.of("row", "pile", "cards");

    /** Words that spell one card by chance. Only their surroundings tell which is meant. */
    static final Set<String> WORDS_OR_CARDS = Set.of("as", "ah", "ad", "ha", "da", "st");

    /** Words that spell two cards by chance: "hack" is not the ace of hearts and the king of clubs. */
    static final Set<String> NEVER_CARDS = Set.of("asks", "hack", "sack", "casa", "dada", "haha");

    private Vocabulary() {}

    static boolean isRank(String word) {
        return RANKS.containsKey(word);
    }

    static boolean isSuit(String word) {
        return SUITS.containsKey(word);
    }

    /** The card, or none if either word is not what it should be. */
    static List<Card> card(String rankWord, String suitWord) {
        Rank rank = RANKS.get(rankWord);
        Suit suit = SUITS.get(suitWord);
        return rank == null || suit == null ? List.of() : List.of(new Card(rank, suit));
    }

    private static <T> Map<String, T> meanings(T[] values, String wordsForEach) {
        Map<String, T> meanings = new HashMap<>();
        String[] entries = wordsForEach.split(", ", -1);
        for (int index = 0; index < values.length; index++) {
            for (String word : entries[index].split(" ", -1)) {
                meanings.put(word, values[index]);
            }
        }
        return Map.copyOf(meanings);
    }
}
