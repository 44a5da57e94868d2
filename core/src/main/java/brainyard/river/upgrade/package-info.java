/** Turns what release 0.1 stored of River Crossing, which was partly English, into facts. */
@NullMarked
package brainyard.river.upgrade;

import org.jspecify.annotations.NullMarked;
