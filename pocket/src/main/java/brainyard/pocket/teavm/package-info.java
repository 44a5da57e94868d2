/** Tells TeaVM which files to build in, and stands in for the classes that it lacks or cannot compile. */
@NullMarked
package brainyard.pocket.teavm;

import org.jspecify.annotations.NullMarked;
