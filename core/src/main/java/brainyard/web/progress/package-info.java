/** A player's progress, history and training. */
@NullMarked
package brainyard.web.progress;

import org.jspecify.annotations.NullMarked;
