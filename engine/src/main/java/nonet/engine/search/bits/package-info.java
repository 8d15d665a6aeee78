/** The bit-parallel search behind the solver and the generator. It is no part of the library's API. */
@NullMarked
package nonet.engine.search.bits;

import org.jspecify.annotations.NullMarked;
