/** A player's history, from which every figure derives. It knows no game by name. */
@NullMarked
package brainyard.progress;

import org.jspecify.annotations.NullMarked;
