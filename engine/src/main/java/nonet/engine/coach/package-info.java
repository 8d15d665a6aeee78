/** Hints and the reasons why a digit is wrong, as data with no prose. */
@NullMarked
package nonet.engine.coach;

import org.jspecify.annotations.NullMarked;
