package brainyard.game;

import java.util.OptionalInt;

/** One seat's record of one match. It stands alone, so that progress never replays a game, and it checks itself, because it may come from a file. */
public interface Result {
    /** Higher is better. Empty unless the match was played to its end in a way that counts. */
    OptionalInt finalScore();

    /** Rises as the match goes on, so that of two copies of one result, the higher is further on. */
    int revision();
}
