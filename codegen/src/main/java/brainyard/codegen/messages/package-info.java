/** Checks the message catalogue, and compiles it into typed methods and a data file for each language. */
@NullMarked
package brainyard.codegen.messages;

import org.jspecify.annotations.NullMarked;
