package brainyard.game;

/** How long a job may keep a processor busy. */
public enum Effort {
    /** Hundredths of a second at most. */
    SLIGHT,
    /** Long enough that no slight job should have to wait behind a queue of them. */
    GREAT
}
