/** Players without accounts: who may act for them, their private links, and their histories in and out of files. */
@NullMarked
package brainyard.player;

import org.jspecify.annotations.NullMarked;
