/** The pictures in the README, taken of the running product. */
@NullMarked
package brainyard.tools.pictures;

import org.jspecify.annotations.NullMarked;
