/** Cells, digits, units, sets of them, the immutable grid and its conflicts. */
@NullMarked
package nonet.engine.grid;

import org.jspecify.annotations.NullMarked;
