package brainyard.deck;

/** What a question asks for. */
public enum Ask {
    /** The card at a position. */
    CARD(0),
    /** The position of a card. */
    POSITION(0),
    /** The card before the one that is shown. */
    BEFORE(1),
    /** The card after the one that is shown. */
    AFTER(-1);

    private final int cueOffset;

    Ask(int cueOffset) {
        this.cueOffset = cueOffset;
    }

    /** Where the cue lies, counted from the card that is asked about. */
    int cueOffset() {
        return cueOffset;
    }
}
