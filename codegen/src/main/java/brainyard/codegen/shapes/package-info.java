/** Describes the types that are marked {@code InJson}, so that the product can map them without reflection. */
@NullMarked
package brainyard.codegen.shapes;

import org.jspecify.annotations.NullMarked;
