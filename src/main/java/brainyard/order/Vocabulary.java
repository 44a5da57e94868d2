package brainyard.order;

import static java.util.stream.Collectors.joining;

import brainyard.guess.Card;
import brainyard.guess.Rank;
import brainyard.guess.Suit;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The words for cards in one language, in lower case, with a bar between alternatives and the longest first.
 *
 * @param ranks in the order of {@link Rank}, with a space after each; the suits likewise
 * @param link what may stand between a rank and its suit
 * @param ordinary words that spell cards by chance
 */
record Vocabulary(String ranks, String suits, String link, String ordinary) {
    static final Vocabulary ENGLISH = new Vocabulary(
            "ace|a two|2 three|3 four|4 five|5 six|6 seven|7 eight|8 nine|9 ten|10|t jack|j queen|q king|k",
            "hearts|heart|h|♥|♡|❤ clubs|club|c|♣|♧ diamonds|diamond|d|♦|♢ spades|spade|s|♠|♤",
            "of",
            "asks|hack|sack|casa|dada|haha|as|ah|ad|ha|da|st");

    Card card(String rank, String suit) {
        return new Card(meaning(rank, ranks, Rank.values()), meaning(suit, suits, Suit.values()));
    }

    private static <T> T meaning(String word, String entries, T[] meanings) {
        List<Boolean> holds = Stream.of(entries.split(" "))
                .map(entry -> List.of(entry.split("\\|")).contains(word.toLowerCase(Locale.ROOT)))
                .toList();
        return meanings[holds.indexOf(true)];
    }

    /** A pattern for any letter case, in which a name in angle brackets stands for one of these parts. */
    Pattern compile(String pattern) {
        String[][] parts = {
            {"<card>", "<rank-first>|<suit-first>|(?:<r><s>){1,60}|(?:<s><r>){1,60}"},
            // A name and an initial must stand apart, or "kings" and "tend" would be cards.
            {"<rank-first>", "<rank>(?:<apart>|(?!\\w<end>))<suit>"},
            {"<suit-first>", "<suit>(?:<apart>|(?=\\w\\w?<end>))<rank>(?! <link> )"},
            {"<apart>", "[ _-]?<link>[ _-]?|(?![.)] )[\\s,;:|/_'\"&()*.–-]{1,6}"},
            {"<to>", " ?[-–—] ?| to | through "},
            {"<link>", link},
            {"<ordinary>", ordinary},
            {"<rank>", ranks.replace(' ', '|')},
            {"<suit>", suits.replace(' ', '|')},
            {"<r>", shortest(ranks, 2)},
            {"<s>", shortest(suits, 1)},
            {"<nearly>", Stream.of(suits.split(" ")).map(Vocabulary::nearly).collect(joining("|"))},
            {"<word>", "<letter>{1,12}"},
            {"<end>", "(?!<letter>)"},
            {"<letter>", "[\\p{L}\\p{M}\\p{Nd}\\p{No}♠-♧❤?]"}
        };
        String whole = pattern;
        for (String[] part : parts) {
            whole = whole.replace(part[0], "(?:" + part[1] + ")");
        }
        return Pattern.compile(whole, Pattern.CASE_INSENSITIVE);
    }

    private static String shortest(String entries, int length) {
        return Stream.of(entries.split("[ |]"))
                .filter(word -> word.length() <= length)
                .collect(joining("|"));
    }

    /** The initial of the suit's name, then its other letters in any order, with one stranger among them. */
    private static String nearly(String suit) {
        String letters = "[" + suit.substring(1, suit.indexOf('|')) + "]{0,8}";
        return "(?=\\w{4})" + suit.charAt(0) + letters + "\\w" + letters;
    }
}
