/** How slow work takes turns, and how a long file is written a piece at a time. */
@NullMarked
package brainyard.work;

import org.jspecify.annotations.NullMarked;
