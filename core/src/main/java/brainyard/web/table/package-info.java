/** A table as JSON and as a page, whichever game is played at it. */
@NullMarked
package brainyard.web.table;

import org.jspecify.annotations.NullMarked;
