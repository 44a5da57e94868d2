package brainyard.deck;

/** How well a card is known. */
public enum Strength {
    SOLID,
    SLOW,
    SHAKY,
    /** Never asked. */
    NEW
}
