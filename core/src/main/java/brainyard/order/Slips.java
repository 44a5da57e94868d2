package brainyard.order;

import static brainyard.order.Vocabulary.isRank;
import static brainyard.order.Vocabulary.isSuit;

import brainyard.order.Token.Kind;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds what is no card, but is close enough to one that the writer should be asked. */
final class Slips {
    /** Stands for a card that a record leaves empty. */
    static final String NO_CARD = "?";

    private static final Set<String> BLANKS = Set.of(NO_CARD, "??", "xx", Word.UNDECODED.repeat(2));
    private static final Pattern PIECE_OF_A_CARD = Pattern.compile("\\d[hcds]|[♠-♧❤]|[🂠-🃿]");
    private static final Pattern COURT_CARD_WITH_STRAY_KEY = Pattern.compile("[jqk]{1,2}[hcds].?");

    private Slips() {}

    /** Two words that are written like a card, of which only one is right. */
    static Optional<Match> pairAt(Word word) {
        return Spellings.otherHalf(word)
                .filter(Word::exists)
                .flatMap(half -> Match.when(hasWrongRank(word, half) || hasWrongSuit(word, half), Kind.SLIP, half));
    }

    /** "dame of hearts", "quen hearts", "11 S", "C-B". */
    private static boolean hasWrongRank(Word first, Word second) {
        if (second.gap.equals("-") && first.key.length() == 1 && second.key.length() == 1) {
            return isSuit(first.key) && !second.startsWithDigit();
        }
        boolean suitIsMeant = second.gap.equals(" ") && (second.key.length() > 1 || first.key.matches("\\d\\d"));
        return isSuit(second.key) && (suitIsMeant || Spellings.isOf(first.next()));
    }

    /** "7 hearst", "queen of cups" and "sevn of diamnds", but not "two of my favourites". */
    private static boolean hasWrongSuit(Word first, Word second) {
        boolean linked = Spellings.isOf(first.next());
        boolean goesOn = second.next().exists() && second.next().gap.equals(" ");
        return isMisspeltSuit(second.key) ? isRank(first.key) || linked : isRank(first.key) && linked && !goesOn;
    }

    static boolean isSlip(Word word) {
        String key = word.key;
        return isRank(key)
                || isSuit(key)
                || isShortAndHalfRight(key)
                || holdsACard(key)
                || isRankJoinedToWrongSuit(key)
                || isTenInLetters(key)
                || key.startsWith("joker")
                || word.isSheetError()
                || BLANKS.contains(key.isEmpty() ? word.text : key);
    }

    /** "QX", "ZS", "K?", "S11", "10X". */
    private static boolean isShortAndHalfRight(String key) {
        boolean oneOfTwoFits = key.length() == 2 && (isRank(key.substring(0, 1)) || isSuit(key.substring(1)));
        boolean initialAndNumber = key.matches("[ajqkshcd]\\d+");
        boolean numberAndLetters = key.matches("\\d+[\\p{L}?]{1,2}");
        return oneOfTwoFits || initialAndNumber || numberAndLetters;
    }

    /** "AS2H1D", "D♦", "ASKDQX", "QHH". */
    private static boolean holdsACard(String key) {
        return PIECE_OF_A_CARD.matcher(key).find()
                || (key.length() > 4 && Spellings.spellsCards(key.substring(0, 4)))
                || COURT_CARD_WITH_STRAY_KEY.matcher(key).matches();
    }

    /** "queenofhearst", "Kof" and "AceH", but not "aces". */
    private static boolean isRankJoinedToWrongSuit(String key) {
        return Vocabulary.RANKS.keySet().stream()
                .filter(key::startsWith)
                .map(rank -> key.substring(rank.length()))
                .anyMatch(rest ->
                        rest.equals(Vocabulary.OF) || isMisspeltSuit(rest) || (isSuit(rest) && !rest.equals("s")));
    }

    /** "lOH", "IOS". */
    private static boolean isTenInLetters(String key) {
        return key.matches("[il][o0][hcds]");
    }

    /** After any "of", it starts as a suit's name does, and has at most one letter that the name lacks. */
    private static boolean isMisspeltSuit(String word) {
        String key = word.startsWith(Vocabulary.OF) ? word.substring(Vocabulary.OF.length()) : word;
        return key.length() >= 4
                && Vocabulary.SUITS.keySet().stream()
                        .filter(name -> name.charAt(0) == key.charAt(0))
                        .anyMatch(name ->
                                key.chars().filter(c -> name.indexOf(c) < 0).count() <= 1);
    }
}
