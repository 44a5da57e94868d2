/** All SQL. Set-ups, moves and results pass through as JSON text, unread. */
@NullMarked
package brainyard.store;

import org.jspecify.annotations.NullMarked;
