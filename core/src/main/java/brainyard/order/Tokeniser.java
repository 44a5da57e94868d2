package brainyard.order;

import brainyard.order.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts the lines of one text into tokens. */
final class Tokeniser {
    /** "4", "4th", "card4". */
    private static final Pattern NUMBER =
            Pattern.compile("(" + String.join("|", Vocabulary.CARD_LABELS) + ")?\\d{1,3}(st|nd|rd|th|º)?");

    private final boolean hasRuns;
    private final boolean positionsComeBeforeSuits;

    /** "2-4C" and "2 ♠ 5" can each be read in two ways, and only the whole text shows which. */
    Tokeniser(String text) {
        Word first = Word.firstIn(text);
        hasRuns = Runs.areUsedIn(first);
        // No card has the rank 1, so "1 ♠ 5" can only be a position and a card.
        positionsComeBeforeSuits = Stream.iterate(first, Word::exists, Word::next)
                .anyMatch(word -> word.key.equals("1") && isPositionBeforeSuit(word));
    }

    /** Whether the text is one token, of this kind. */
    boolean is(String text, Kind kind) {
        return tokensOf(text).stream().map(Token::kind).toList().equals(List.of(kind));
    }

    List<Token> tokensOf(String line) {
        List<Token> tokens = new ArrayList<>();
        int gapStart = 0;
        for (Word word = Word.firstIn(line); word.exists(); word = word.next()) {
            if (!isFiller(word)) {
                Match match = matchAt(word);
                String text = line.substring(word.start, match.last().end());
                tokens.add(new Token(match.kind(), line.substring(gapStart, word.start), text, match.cards()));
                word = match.last();
                gapStart = word.end();
            }
        }
        return tokens;
    }

    /** The first meaning that fits. */
    private Match matchAt(Word word) {
        return Match.when(word.isComment(), Kind.COMMENT, word)
                .or(() -> Match.when(word.isAddress(), Kind.WORD, word))
                .or(() -> hasRuns ? Runs.at(word) : Optional.empty())
                .or(() -> Match.when(positionsComeBeforeSuits && isPositionBeforeSuit(word), Kind.NUMBER, word))
                .or(() -> Spellings.at(word))
                .or(() -> Match.when(isSuitHeading(word), Kind.COMMENT, word))
                .or(() -> Match.when(hasUndecodedLetter(word), Kind.WORD, word.next()))
                .or(() -> Slips.pairAt(word))
                .or(() -> number(word))
                .or(() -> Match.when(Slips.isSlip(word), Kind.SLIP, word))
                .orElseGet(() -> new Match(Kind.WORD, isPossessive(word.next()) ? word.next() : word, List.of()));
    }

    /** A word that counts for no more than punctuation: "then", a tag, or the name in "s = 4C" or "Card 1". */
    private static boolean isFiller(Word word) {
        boolean variable =
                word.key.matches("[a-z]") && word.next().gap.stripLeading().startsWith("=");
        return Vocabulary.LINKS.contains(word.key) || word.isHtmlTag() || variable || isLabel(word);
    }

    /** "Card: 4C", "Card 1", "Row 1: 4C". With nothing after it, "Row 1" is a heading. */
    private static boolean isLabel(Word word) {
        Word next = word.next();
        if (Vocabulary.CARD_LABELS.contains(word.key)) {
            return next.gap.matches("(?s)[:=.].*") || (next.startsWithDigit() && next.gap.matches("[ #_]{1,2}"));
        }
        return Vocabulary.ROW_LABELS.contains(word.key)
                && next.gap.equals(" ")
                && number(next)
                        .map(number -> number.last().next())
                        .filter(after -> after.exists() && after.gap.startsWith(":"))
                        .isPresent();
    }

    /** Takes in the decimals of "4.0" and the end of the range "1-13". */
    private static Optional<Match> number(Word word) {
        Word next = word.next();
        boolean decimals = (next.gap.equals(".") || next.gap.equals(",")) && next.key.matches("0+");
        boolean range = word.key.matches("\\d+")
                && next.followsADash()
                && next.key.matches("\\d{1,3}")
                && Spellings.at(next).isEmpty();
        return Match.when(NUMBER.matcher(word.key).matches(), Kind.NUMBER, decimals || range ? next : word);
    }

    private static boolean isPositionBeforeSuit(Word word) {
        return word.key.matches("\\d\\d?") && Spellings.suitFirst(word.next()).isPresent();
    }

    /** "Hearts:", or "Hearts" on a line of its own. */
    private static boolean isSuitHeading(Word word) {
        boolean standsAlone =
                word.start == 0 && (!word.next().exists() || word.next().gap.startsWith(":"));
        return standsAlone && Vocabulary.isSuit(word.key) && !word.key.matches("[a-z]");
    }

    /** "König", saved in another encoding. What follows the lost byte must be no part of a card. */
    private static boolean hasUndecodedLetter(Word word) {
        Word rest = word.next();
        return word.text.endsWith(Word.UNDECODED)
                && rest.gap.isEmpty()
                && word.key.matches("\\p{L}+")
                && rest.key.matches("\\p{L}+")
                && !Vocabulary.isRank(rest.key)
                && !Vocabulary.isSuit(rest.key)
                && !rest.key.equals(Vocabulary.OF)
                && Spellings.at(rest).isEmpty();
    }

    /** The "s" of "Juan's", which is not spades. */
    private static boolean isPossessive(Word word) {
        return word.key.equals("s") && word.gap.matches("['’]");
    }
}
