/** A store that lasts as long as the program. */
@NullMarked
package brainyard.pocket.memory;

import org.jspecify.annotations.NullMarked;
