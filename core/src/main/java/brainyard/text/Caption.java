package brainyard.text;

import java.util.Optional;

/**
 * A record for a name or a title, which is either a person's own text or else facts, in its other components, from which
 * it is worded. Those must all be optional. Stored, it is the text alone if it has one, and otherwise an object.
 */
public interface Caption extends Wording {
    Optional<String> text();
}
