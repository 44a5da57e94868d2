/** Writes the campaign. Its chapters and their sources are in docs/puzzles.md. */
@NullMarked
package brainyard.tools.campaign;

import org.jspecify.annotations.NullMarked;
