/** What the pages of decks and drills need beyond the rules. */
@NullMarked
package brainyard.web.deck;

import org.jspecify.annotations.NullMarked;
