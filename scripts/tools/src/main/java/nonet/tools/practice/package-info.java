/** Finds the positions that lessons and practice use. */
@NullMarked
package nonet.tools.practice;

import org.jspecify.annotations.NullMarked;
