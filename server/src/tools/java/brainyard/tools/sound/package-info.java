/** Synthesises the games' sound clips and encodes them as MP3 files. */
@NullMarked
package brainyard.tools.sound;

import org.jspecify.annotations.NullMarked;
