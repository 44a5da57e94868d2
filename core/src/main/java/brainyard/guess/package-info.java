/** The rules of Guess What?, and its cards. */
@NullMarked
package brainyard.guess;

import org.jspecify.annotations.NullMarked;
