/** The whole site, as functions from requests to replies. A view is rendered here as JSON or as a page. No rules. */
@NullMarked
package brainyard.web;

import org.jspecify.annotations.NullMarked;
