/** How a game plugs into the pages that all games share, and what its templates are given. */
@NullMarked
package brainyard.web.game;

import org.jspecify.annotations.NullMarked;
