package brainyard.game;

public enum Seating {
    /** One device, passed round. */
    SHARED,
    /** A device each, joined by code. */
    SEPARATE
}
