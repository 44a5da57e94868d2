package brainyard.order;

import brainyard.guess.Card;
import brainyard.order.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a line into tokens. Bullets, separators and words that only link or label cards are left in the gaps. */
final class Tokeniser {
    private static final String LETTER = "[\\p{L}\\p{M}\\p{N}♠-♧❤?]";
    private static final Pattern PIECE = Pattern.compile(
            "(?<filler>(?:and|then)(?!%1$s)|(?:position|pos|card|no)(?=[. #]{1,3}\\d++[.):, -]++%1$s))"
                            .formatted(LETTER)
                    + "|\\d++\\.0++(?!%1$s)|%1$s++(?:['’](?:s|t|d|m|ll|re|ve)\\b(?!['’]))?".formatted(LETTER)
                    + "|[\\x{1F0A0}-\\x{1F0FF}]",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}(?:\\.0+|st|nd|rd|th)?");

    private Tokeniser() {}

    static List<Token> tokensOf(String text) {
        List<Token> tokens = new ArrayList<>();
        Matcher piece = PIECE.matcher(text);
        int gapStart = 0;
        while (piece.find()) {
            if (piece.group("filler") == null) {
                tokens.add(token(text.substring(gapStart, piece.start()), piece.group()));
                gapStart = piece.end();
                joinLast(tokens, 3, Tokeniser::rankOfSuit);
                joinLast(tokens, 2, Tokeniser::misspeltPair);
            }
        }
        return tokens;
    }

    private static Token token(String gap, String text) {
        String word = text.toLowerCase(Locale.ROOT);
        List<Card> cards = Spelling.cardsIn(word);
        return new Token(cards.isEmpty() ? kindOf(word) : Kind.CARDS, gap, text, cards);
    }

    private static Kind kindOf(String word) {
        if (NUMBER.matcher(word).matches()) {
            return Kind.NUMBER;
        }
        if (Spelling.rank(word).isPresent()) {
            return Kind.RANK;
        }
        if (Spelling.suit(word).isPresent()) {
            return Kind.SUIT;
        }
        return Typos.isNearlyACard(word) ? Kind.TYPO : Kind.WORD;
    }

    /** Replaces the last {@code count} tokens with the one that {@code join} makes of them, if it makes one. */
    private static void joinLast(List<Token> tokens, int count, Function<List<Token>, Optional<Token>> join) {
        if (tokens.size() >= count) {
            List<Token> last = tokens.subList(tokens.size() - count, tokens.size());
            join.apply(last).ifPresent(joined -> {
                last.clear();
                tokens.add(joined);
            });
        }
    }

    /** "queen of hearts", or a try at it. */
    private static Optional<Token> rankOfSuit(List<Token> three) {
        Token rank = three.get(0);
        Token suit = three.get(2);
        if (!three.get(1).word().equals("of")) {
            return Optional.empty();
        }
        if (rank.isRank() && suit.is(Kind.SUIT)) {
            return Optional.of(Token.card(three, rank, suit));
        }
        boolean halfRight = suit.is(Kind.SUIT) || (rank.isRank() && !suit.is(Kind.NUMBER));
        return halfRight || Typos.isNearlyASuit(suit.word()) ? Optional.of(Token.typo(three)) : Optional.empty();
    }

    /** "queen hearst", "quen hearts", "Q X". */
    private static Optional<Token> misspeltPair(List<Token> two) {
        Token rank = two.get(0);
        Token suit = two.get(1);
        boolean wrongLetter = suit.text().length() == 1 && !suit.startsCell();
        boolean badSuit = rank.isRank() && suit.is(Kind.WORD) && (wrongLetter || Typos.isNearlyASuit(suit.word()));
        boolean badRank = rank.is(Kind.WORD) && suit.is(Kind.SUIT) && Typos.isNearlyARank(rank.word());
        return badSuit || badRank ? Optional.of(Token.typo(two)) : Optional.empty();
    }
}
