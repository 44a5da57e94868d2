/**
 * Reads an order of playing cards as people and programs write it. JSON, CSV and plain text all become {@code Line}s of
 * tokens, {@code Notes} sets aside what is not part of the order, and {@code Numbering} sorts the rest. Whatever is set
 * aside but could be a card or a position is a {@code Doubt}, which only the writer can settle.
 */
@NullMarked
package brainyard.order;

import org.jspecify.annotations.NullMarked;
