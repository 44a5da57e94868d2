package brainyard.river;

/** Where an invalid crossing would have left someone in danger. */
public enum Place {
    /** The bank that the boat was leaving. */
    NEAR_BANK,
    BOAT,
    FAR_BANK,
    /** An edited file of the first format called the crossing invalid, though it breaks no rule. */
    UNKNOWN
}
