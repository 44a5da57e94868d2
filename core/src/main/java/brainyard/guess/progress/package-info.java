/** Levels, bests and analysis of Guess What?, as pure functions over a player's history. */
@NullMarked
package brainyard.guess.progress;

import org.jspecify.annotations.NullMarked;
