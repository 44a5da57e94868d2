package brainyard.river;

/** How far one player's attempt has come. */
public enum Status {
    WAITING,
    PLAYING,
    SOLVED,
    LOST;

    public boolean ended() {
        return this == SOLVED || this == LOST;
    }
}
