/** Players, their files and their private links. */
@NullMarked
package brainyard.web.player;

import org.jspecify.annotations.NullMarked;
