/** What {@code ./tool} runs, in a package for each command. None of it is in the jar. */
@NullMarked
package brainyard.tools;

import org.jspecify.annotations.NullMarked;
