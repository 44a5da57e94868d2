/** Players without accounts: their histories and decks, and what merging, importing and deleting them mean. */
@NullMarked
package brainyard.player;

import org.jspecify.annotations.NullMarked;
