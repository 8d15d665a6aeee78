/** A seeded random number generator that gives the same numbers on every platform. */
@NullMarked
package nonet.engine.random;

import org.jspecify.annotations.NullMarked;
