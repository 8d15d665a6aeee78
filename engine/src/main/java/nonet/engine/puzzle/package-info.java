/** Puzzles, their ids and levels, the generator and the puzzle of the day. */
@NullMarked
package nonet.engine.puzzle;

import org.jspecify.annotations.NullMarked;
