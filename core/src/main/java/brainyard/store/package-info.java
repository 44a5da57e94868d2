/** What an edition must be able to keep: rows that are got, put and listed by key, in transactions. What merging, importing and deleting mean is not here. Set-ups, moves and results pass through as JSON text, unread. */
@NullMarked
package brainyard.store;

import org.jspecify.annotations.NullMarked;
