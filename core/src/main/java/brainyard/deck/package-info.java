/** One order of cards, learnt for good: the box schedule and the drills, as pure functions. */
@NullMarked
package brainyard.deck;

import org.jspecify.annotations.NullMarked;
