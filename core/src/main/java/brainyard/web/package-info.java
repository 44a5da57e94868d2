/** Routes, cookies and guards. A view is rendered here as JSON or as a page. No rules. */
@NullMarked
package brainyard.web;

import org.jspecify.annotations.NullMarked;
