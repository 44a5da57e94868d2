package brainyard.order;

import brainyard.text.Message;

/**
 * Text that would be skipped, but may have been meant as part of the order.
 *
 * @param sentence where it is and what it could be, as in "Line 2: “KD on top” could be a note or the king of diamonds."
 */
public record Doubt(Kind kind, Message sentence) {
    /** What it would count as. A slip can only be skipped or mended. */
    public enum Kind {
        CARD,
        POSITIONS,
        SLIP
    }

    /** Says whether the text counts or is skipped, or throws a refusal. */
    public interface Judge {
        boolean counts(Doubt doubt);

        default void skips(Message sentence) {
            counts(new Doubt(Kind.SLIP, sentence));
        }
    }
}
