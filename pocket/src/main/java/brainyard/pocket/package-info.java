/** The core with no server: requests are answered one at a time, on the JVM or in JavaScript. */
@NullMarked
package brainyard.pocket;

import org.jspecify.annotations.NullMarked;
