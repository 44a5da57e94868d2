/** The command line: its options and its commands. */
@NullMarked
package brainyard.cli;

import org.jspecify.annotations.NullMarked;
