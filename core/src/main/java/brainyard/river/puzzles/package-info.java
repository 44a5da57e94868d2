/** River Crossing puzzles to play: the campaign, the generator, and how both measure a puzzle. */
@NullMarked
package brainyard.river.puzzles;

import org.jspecify.annotations.NullMarked;
