/** What JavaScript sees of the pocket edition. It runs only once TeaVM has compiled it. */
@NullMarked
package brainyard.pocket.script;

import org.jspecify.annotations.NullMarked;
