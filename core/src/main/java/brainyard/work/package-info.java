/** Where slow work runs, so that one visitor's never holds up another's move. */
@NullMarked
package brainyard.work;

import org.jspecify.annotations.NullMarked;
