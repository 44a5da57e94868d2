package brainyard.order;

import brainyard.order.Token.Kind;

/** The shapes of tokens, in the order that they are tried. {@link Vocabulary} fills in the names in angle brackets. */
enum Rule {
    /** A hash starts no comment where it marks a position, as in "#1 4C", or a spreadsheet's error, as in "#REF!". */
    COMMENT(Kind.COMMENT, "(?<!\\S)(//|#(?!\\d+\\b| \\d+([.):]|$)|N/?[AVD]\\b|\\S{3,7}[!?])).*"),
    LINKING_WORD(Kind.GAP, "(the|and|then)<end>"),
    /** "Card 1", "Row 1: 4C", "s = 4C". */
    LABEL(Kind.GAP, "(position|pos|card|no)(?=[:=.]|[ #_]{0,2}\\d)|(row|pile|cards)(?= [\\d-]+: *\\S)|[a-z](?= ?=)"),
    HTML_TAG(Kind.GAP, "</?(t[dhr]|h\\d)>"),
    ADDRESS_OR_DATE(Kind.WORD, "https?://[^\\s,;|\"']+|\\d{1,4}[./-]\\d\\d?[./-]\\d{2,4}\\b"),
    /** "hack", which is not the ace of hearts and the king of clubs. */
    LONG_ORDINARY_WORD(Kind.WORD, "(?=\\w{3})<ordinary><end>"),
    /** The first word of "Ah, my stack". */
    EXCLAMATION(Kind.MENTION, "^(?=(?-i:.[a-z]|..\\W [A-Z]{2}))<ordinary>(?=[,!] (?!<card><end>)\\p{L})"),
    /** "A-4H", "ace to king of hearts", "AH-KH". */
    RUN(Kind.CARDS, "(?<!<letter>)(<rank>)(?:<apart>?(<suit>))?<to>(<rank>)<apart>?(<suit>)<end>"),
    /** The 2 of "2 Hearts 4". */
    POSITION_BEFORE_SUIT(Kind.NUMBER, "\\d\\d?(?=\\W{1,6}<suit><apart><rank><end>)"),
    CARD(Kind.CARDS, "<card><end>"),
    CARD_CHARACTER(Kind.CARDS, "[🂡-🂫🂭🂮🂱-🂻🂽🂾🃁-🃋🃍🃎🃑-🃛🃝🃞]"),
    /** "Hearts:", or "Hearts" on a line of its own. */
    SUIT_HEADING(Kind.COMMENT, "^(?!\\w\\b)<suit>(?=:|\\W*$)"),
    /** "König", saved in another encoding. */
    UNDECODED_WORD(Kind.WORD, "\\p{L}{1,20}\uFFFD(?!(<card>|<rank>|<suit>|<link>)<end>)\\p{L}+"),
    /** "queen of cups", "7 hearst". */
    WRONG_SUIT(Kind.SLIP, "<rank>( <link> <word>(?! \\w)|<apart>?<nearly>)<end>"),
    /** "dame of hearts", "quen hearts", "11 S", "C-B". */
    WRONG_RANK(Kind.SLIP, "(<word> (<link> |(?=\\w\\w))|\\d\\d )<suit><end>|<s>-\\p{L}<end>"),
    NUMBER(Kind.NUMBER, "\\d{1,3}([.,]0+|st|nd|rd|th|º| ?[-–] ?(?!<card><end>)\\d{1,3})?<end>"),
    HALF_A_CARD(Kind.SLIP, "(<rank>|<suit>|\\w{0,2}\\?\\??)<end>\uFFFD*|\uFFFD{2}(?!\uFFFD)"),
    /** "QX", "ZS", "S11", "1OH", "lOH", "QHH", "AceH". */
    MISTYPED(
            Kind.SLIP,
            "([ajqktx]\\p{L}|\\w<s>|[ajqkshcd]\\d+|\\d+\\p{L}{1,2}|[il][o0]<s>|[jqk]{1,2}<s>.?|<rank>[hc])<end>"),
    /** "D♦", "AS2H1D", "ASKDQX". */
    GARBLED(Kind.SLIP, "(<word>?(\\d<s>|[♠-♧❤])|(<r><s>){2})<letter>*|[🂠-🃿]"),
    JOKER(Kind.SLIP, "jokers?\\d?<end>"),
    WORD(Kind.WORD, "<letter>+(['’]s\\b(?!['’]))?|\uFFFD{3,}");

    final Kind kind;
    final String pattern;

    Rule(Kind kind, String pattern) {
        this.kind = kind;
        this.pattern = pattern;
    }
}
