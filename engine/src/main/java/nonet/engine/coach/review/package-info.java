/** The timeline of a finished game and the moments in it that matter, as data with no prose. */
@NullMarked
package nonet.engine.coach.review;

import org.jspecify.annotations.NullMarked;
