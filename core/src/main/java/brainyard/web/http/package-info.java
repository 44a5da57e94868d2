/** What every route shares: guards, limits, cookies, and how requests are read and answered. */
@NullMarked
package brainyard.web.http;

import org.jspecify.annotations.NullMarked;
