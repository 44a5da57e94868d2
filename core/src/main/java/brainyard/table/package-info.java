/** Seats, ownership and move numbers. This package knows no game by name. */
@NullMarked
package brainyard.table;

import org.jspecify.annotations.NullMarked;
