/** The core's routes on Vert.x, with what only a server has: guards, limits, cookies, event streams and private links. */
@NullMarked
package brainyard.http;

import org.jspecify.annotations.NullMarked;
