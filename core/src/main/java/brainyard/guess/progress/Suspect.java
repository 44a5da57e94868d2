package brainyard.guess.progress;

/** What may be a pattern in a player's misses. */
interface Suspect {
    /** How many suspects as striking as this one a player who missed at random could expect. */
    double luck();

    default boolean proven() {
        return luck() < 0.01;
    }

    default boolean cleared() {
        return luck() >= 1;
    }
}
