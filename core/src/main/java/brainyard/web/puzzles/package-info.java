/** The campaign, daily and shared puzzles, the maker, and the review of an attempt. */
@NullMarked
package brainyard.web.puzzles;

import org.jspecify.annotations.NullMarked;
