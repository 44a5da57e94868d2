/** Threads and memory: where the core's blocking work runs, how it takes turns, and what is kept between requests. */
@NullMarked
package brainyard.live;

import org.jspecify.annotations.NullMarked;
