package brainyard.game;

import brainyard.text.Wording;
import java.util.Optional;

/**
 * What tells a match from the game's others, in a list. It holds no secret.
 *
 * @param source where its set-up came from, if the same one can be played again from there
 */
public record Label(Optional<Wording> title, Optional<String> source) {
    public static final Label NONE = new Label(Optional.empty(), Optional.empty());
}
