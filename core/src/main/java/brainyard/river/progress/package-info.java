/** Stars and records at River Crossing, as pure functions over a player's history. */
@NullMarked
package brainyard.river.progress;

import org.jspecify.annotations.NullMarked;
