package brainyard.order;

import brainyard.game.Words;
import brainyard.guess.Rank;
import brainyard.guess.Suit;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a failed attempt at a card from an ordinary word. Every word given here is in lower case. */
final class Typos {
    private static final Pattern NEARLY_A_CARD = Pattern.compile(String.join(
            "|",
            "[\\dajqkt]\\p{L}|[ajqk]\\d{1,2}|.[shcd]|[shcd]\\d{1,3}",
            "\\d{1,3}\\p{L}{1,2}|[il][o0][shcd]|[jqk]{1,2}[shcd].?|a(?:aa?[shcd]|ss|hh|cc)",
            "\\d{1,3}(?:spade|heart|club|diamond)s?|.{0,3}[♠-♧❤].{0,3}",
            "\\?+|.{1,3}\\?|jokers?\\d?|[\\x{1F0A0}-\\x{1F0FF}]"));
    private static final Set<String> ORDINARY_WORDS =
            Set.of("am", "an", "at", "to", "tv", "is", "us", "id", "vs", "oh", "ed", "add", "aced", "tend", "eighth");

    private Typos() {}

    static boolean isNearlyACard(String word) {
        boolean brokenRun = Spelling.startsWithCard(word) && word.chars().anyMatch(Character::isDigit);
        boolean nearMiss = NEARLY_A_CARD.matcher(word).matches() || namesARankAndNearlyASuit(word);
        return brokenRun || (nearMiss && !ORDINARY_WORDS.contains(word));
    }

    /** "queenofhearst" and "aceh", but not a plural such as "kings". */
    private static boolean namesARankAndNearlyASuit(String word) {
        return Arrays.stream(Rank.values())
                .map(Words::slug)
                .filter(word::startsWith)
                .map(rank -> word.substring(rank.length()).replaceFirst("^of", ""))
                .anyMatch(rest -> rest.matches("[hcd]") || isNearlyASuit(rest));
    }

    static boolean isNearlyARank(String word) {
        return Arrays.stream(Rank.values()).anyMatch(rank -> areOneSlipApart(word, Words.slug(rank)));
    }

    static boolean isNearlyASuit(String word) {
        return Arrays.stream(Suit.values())
                .map(Words::slug)
                .anyMatch(name -> areOneSlipApart(word, name) || areOneSlipApart(word + "s", name));
    }

    /** A slip adds, drops or changes a letter, or swaps two neighbours. */
    private static boolean areOneSlipApart(String typed, String meant) {
        int shorter = Math.min(typed.length(), meant.length());
        int head = 0;
        while (head < shorter && typed.charAt(head) == meant.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && typed.charAt(typed.length() - 1 - tail) == meant.charAt(meant.length() - 1 - tail)) {
            tail++;
        }
        String wrong = typed.substring(head, typed.length() - tail);
        String right = meant.substring(head, meant.length() - tail);
        return (wrong.length() <= 1 && right.length() <= 1)
                || (wrong.length() == 2 && right.equals("" + wrong.charAt(1) + wrong.charAt(0)));
    }
}
