/** What every feature's routes are served from. */
@NullMarked
package brainyard.web.services;

import org.jspecify.annotations.NullMarked;
