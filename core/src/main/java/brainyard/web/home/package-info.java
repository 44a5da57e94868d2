/** The home page, and the form that sets a game up. */
@NullMarked
package brainyard.web.home;

import org.jspecify.annotations.NullMarked;
