/** How cards, and the places of the farm walk, are drawn. */
@NullMarked
package brainyard.web.cards;

import org.jspecify.annotations.NullMarked;
