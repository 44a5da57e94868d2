package brainyard.game;

/** What a seat is doing, as far as everyone at the table may know. */
public enum SeatStatus {
    /** The table cannot go on until this player moves. */
    AWAITED,
    /** Has done their part for now. */
    READY,
    /** Has nothing more to do, and so cannot be dropped. */
    DONE,
    /** Is done because the host went on without them. */
    DROPPED,
    /** Is done because the game was ended before they had finished. */
    CUT_OFF
}
