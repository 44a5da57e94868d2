/** Players, their names, and who is on a device. These are plain values, which the store keeps and the pages show. */
@NullMarked
package brainyard.household;

import org.jspecify.annotations.NullMarked;
