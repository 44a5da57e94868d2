/** Playing cards, as every card game, deck and order has them. */
@NullMarked
package brainyard.cards;

import org.jspecify.annotations.NullMarked;
