/** A route is a plain function from a {@link brainyard.web.http.Request} to a {@link brainyard.web.http.Reply}. Each edition brings the requests. */
@NullMarked
package brainyard.web.http;

import org.jspecify.annotations.NullMarked;
