/** The fast solver, which finds and counts solutions by search. */
@NullMarked
package nonet.engine.search;

import org.jspecify.annotations.NullMarked;
