/** Joins the database, the games and the web up into a running server. */
@NullMarked
package brainyard.server;

import org.jspecify.annotations.NullMarked;
