/** Who is on a device, what they are known by, and how much they may keep. Everything here works inside one transaction. */
@NullMarked
package brainyard.roster;

import org.jspecify.annotations.NullMarked;
