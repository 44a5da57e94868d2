package brainyard.order;

import static brainyard.order.Vocabulary.OF;

import brainyard.cards.Card;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The ways to write a card. */
final class Spellings {
    private static final Pattern BETWEEN_HALVES = Pattern.compile("[\\s,;:|/_'\"&()*.–-]{1,6}");
    private static final Map<String, Card> RANK_FIRST = new HashMap<>();
    private static final Map<String, Card> SUIT_FIRST = new HashMap<>();
    private static final int FIRST_PICTURE = 0x1F0A0;
    private static final int LAST_PICTURE = 0x1F0DF;

    static {
        Vocabulary.RANKS.keySet().forEach(rank -> Vocabulary.SUITS.keySet().forEach(suit -> addWords(rank, suit)));
    }

    private Spellings() {}

    /** A rank's name is never joined to a suit's initial, or "kings" and "tend" would be cards. */
    private static void addWords(String rank, String suit) {
        Card card = Vocabulary.card(rank, suit).get(0);
        boolean shortRank = rank.length() <= 2;
        RANK_FIRST.put(rank + OF + suit, card);
        if (shortRank || !suit.matches("[a-z]")) {
            RANK_FIRST.put(rank + suit, card);
        }
        if (shortRank) {
            SUIT_FIRST.put(suit + rank, card);
        }
    }

    static Optional<Match> at(Word word) {
        return rankFirst(word).or(() -> suitFirst(word)).or(() -> Match.ofCards(picture(word.text), word));
    }

    /** "4C", "4C2H", "4 C", "four of clubs". */
    static Optional<Match> rankFirst(Word word) {
        return Match.ofCards(cardsIn(word.key, RANK_FIRST), word)
                .or(() -> otherHalf(word).flatMap(suit -> Match.ofCards(Vocabulary.card(word.key, suit.key), suit)));
    }

    /** "C4", "C4H2", "Clubs 4". In "Clubs 4 of hearts" the rank has a suit of its own. */
    static Optional<Match> suitFirst(Word word) {
        return Match.ofCards(cardsIn(word.key, SUIT_FIRST), word)
                .or(() -> otherHalf(word)
                        .filter(rank -> !isOf(rank.next()))
                        .flatMap(rank -> Match.ofCards(Vocabulary.card(rank.key, word.key), rank)));
    }

    /** The word that would make a card with this one. In "4. Hearts" and "4) Hearts" the number is a position. */
    static Optional<Word> otherHalf(Word word) {
        Word next = word.next();
        if (isOf(next)) {
            return Optional.of(next.next());
        }
        boolean endsAPosition = next.gap.startsWith(". ") || next.gap.startsWith(") ");
        return BETWEEN_HALVES.matcher(next.gap).matches() && !endsAPosition ? Optional.of(next) : Optional.empty();
    }

    static boolean isOf(Word word) {
        return word.key.equals(OF)
                && word.gap.matches("[ _-]")
                && word.next().gap.matches("[ _-]");
    }

    /** Whether the text is one word that spells cards, rank first. */
    static boolean spellsCards(String key) {
        return !cardsIn(key, RANK_FIRST).isEmpty();
    }

    /** One card in any spelling, or short ones run together. */
    private static List<Card> cardsIn(String key, Map<String, Card> spellings) {
        if (spellings.containsKey(key)) {
            return List.of(spellings.get(key));
        }
        List<Card> cards = new ArrayList<>();
        for (int from = 0; from < key.length(); ) {
            boolean ten = key.startsWith("10", from) || key.startsWith("10", from + 1);
            int to = Math.min(from + (ten ? 3 : 2), key.length());
            Card card = spellings.get(key.substring(from, to));
            if (card == null || Vocabulary.NEVER_CARDS.contains(key)) {
                return List.of();
            }
            cards.add(card);
            from = to;
        }
        return cards;
    }

    /** Unicode has a row of 16 characters for each suit, with a knight between the jack and the queen. */
    private static List<Card> picture(String text) {
        int character = text.isEmpty() ? 0 : text.codePointAt(0);
        if (character < FIRST_PICTURE || character > LAST_PICTURE) {
            return List.of();
        }
        int place = character - FIRST_PICTURE;
        return Vocabulary.card(
                String.valueOf("-a23456789tj-qk-".charAt(place % 16)), String.valueOf("shdc".charAt(place / 16)));
    }
}
