/** Practice positions, the judging of answers, and advice on what to practice, as data with no prose. */
@NullMarked
package nonet.engine.coach.practice;

import org.jspecify.annotations.NullMarked;
