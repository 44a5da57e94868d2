/** Coverage-guided fuzzing, with Jazzer, of the readers that take what people send. */
@NullMarked
package brainyard.tools.fuzz;

import org.jspecify.annotations.NullMarked;
