/** JSON for records that know nothing of it, by the conventions that {@link brainyard.game} states. */
@NullMarked
package brainyard.json;

import org.jspecify.annotations.NullMarked;
