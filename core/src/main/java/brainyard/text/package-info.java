/** Messages, which are facts until a {@link brainyard.text.Language} words them. The {@code Text} classes are generated from the catalogue. */
@NullMarked
package brainyard.text;

import org.jspecify.annotations.NullMarked;
