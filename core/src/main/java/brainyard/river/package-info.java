/** The rules of River Crossing, for any puzzle in the format, and their exact solver. */
@NullMarked
package brainyard.river;

import org.jspecify.annotations.NullMarked;
