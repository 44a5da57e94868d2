/** Benchmarks. Their figures and methods are in docs/performance.md. */
@NullMarked
package brainyard.tools.bench;

import org.jspecify.annotations.NullMarked;
