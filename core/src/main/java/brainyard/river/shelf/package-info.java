/** Where river puzzles are taken from: the campaign, the generator, the day's puzzle, and links that carry one. */
@NullMarked
package brainyard.river.shelf;

import org.jspecify.annotations.NullMarked;
