/** What every page shares: templates, assets, drawings, and the list of games. */
@NullMarked
package brainyard.web.shell;

import org.jspecify.annotations.NullMarked;
