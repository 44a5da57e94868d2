/** What River Crossing's templates need beyond the view: where things are drawn, and how they are put in words. */
@NullMarked
package brainyard.web.river;

import org.jspecify.annotations.NullMarked;
